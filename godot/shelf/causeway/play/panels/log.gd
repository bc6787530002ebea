class_name CausewayLog
extends Control
## The log's latest lines, the newest at the foot. Older ones fade, and only whole ones are shown.

const MOST_LINES: int = 6
const FADE_A_LINE: float = 0.1
const FAINTEST: float = 0.7

var lines: Array[CausewayLineInfo] = []:
	set(value):
		lines = value
		queue_redraw()


func _draw() -> void:
	var font: Font = get_theme_default_font()
	var font_size: int = get_theme_default_font_size()
	var left: HorizontalAlignment = HORIZONTAL_ALIGNMENT_LEFT
	var top: float = size.y
	for age: int in lines.size():
		var line: CausewayLineInfo = lines[-1 - age]
		top -= font.get_multiline_string_size(line.text, left, size.x, font_size).y
		if top < 0.0:
			return
		var ink: Color = CausewayInks.TONES[line.tone]
		ink.a = maxf(1.0 - age * FADE_A_LINE, FAINTEST)
		var baseline: Vector2 = Vector2(0.0, top + font.get_ascent(font_size))
		draw_multiline_string(font, baseline, line.text, left, size.x, font_size, -1, ink)
