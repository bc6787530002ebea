class_name CausewayFloaters
extends Control
## Numbers and words that rise from the board. Those from one place stack, so none hides another.

const SECONDS: float = 1.1
const RISE: float = 16.0
const OUTLINE: int = 4
## Of a font's size, the height that its capitals take with a little air.
const LINE: float = 0.8

var _living: Array[Floater] = []


class Floater:
	var text: String
	var box: Rect2
	var colour: Color
	var size: int
	## Of its life, from 0 to 1.
	var share: float = 0.0


func _process(delta: float) -> void:
	if _living.is_empty():
		return
	for floater: Floater in _living:
		floater.share += delta / SECONDS
	_living = _living.filter(func(floater: Floater) -> bool: return floater.share < 1.0)
	queue_redraw()


func _draw() -> void:
	var font: Font = get_theme_default_font()
	for floater: Floater in _living:
		var foot: Vector2 = Vector2(_box_of(floater).position.x, _box_of(floater).end.y)
		var alpha: float = minf((1.0 - floater.share) * 4.0, 1.0)
		var text: String = floater.text
		var dark: Color = Color(CausewayInks.DARK, alpha)
		var left: HorizontalAlignment = HORIZONTAL_ALIGNMENT_LEFT
		draw_string_outline(font, foot, text, left, -1.0, floater.size, OUTLINE, dark)
		draw_string(font, foot, text, left, -1.0, floater.size, Color(floater.colour, alpha))


func add(text: String, point: Vector2, colour: Color, is_large: bool = false) -> void:
	var font_size: int = get_theme_font_size(&"font_size", &"Large" if is_large else &"Label")
	var width: float = get_theme_default_font().get_string_size(text, 0, -1.0, font_size).x
	var box: Rect2 = Rect2(0.0, point.y - font_size * LINE, width, font_size * LINE)
	box.position.x = clampf(point.x - width / 2.0, 0.0, maxf(size.x - width, 0.0))
	_make_room_for(box)
	var floater: Floater = Floater.new()
	floater.text = text
	floater.box = box
	floater.colour = colour
	floater.size = font_size
	_living.append(floater)


func clear() -> void:
	_living.clear()
	queue_redraw()


## Pushes older floaters up, newest first.
func _make_room_for(box: Rect2) -> void:
	var taken: Rect2 = box
	for index: int in range(_living.size() - 1, -1, -1):
		var older: Floater = _living[index]
		if _box_of(older).intersects(taken):
			older.box.position.y -= _box_of(older).end.y - taken.position.y
			taken = taken.merge(_box_of(older))


func _box_of(floater: Floater) -> Rect2:
	var box: Rect2 = floater.box
	if not Settings.reduced_motion:
		box.position.y -= RISE * ease(floater.share, 0.4)
	box.position.y = maxf(box.position.y, 0.0)
	return box
