class_name IconRow
extends Control
## A row of icons, which ends in a count if they do not all fit.

const SIDE: float = 21.0

@export var step: float = 17.0
@export var most: int = 12

var _icons: Array[Texture2D] = []
var _rest: String = ""


func _draw() -> void:
	for index: int in _icons.size():
		draw_texture(_icons[index], Vector2(index * step, 0.0))
	var font_size: int = get_theme_default_font_size()
	var corner: Vector2 = Vector2(_icons_width(), roundf(SIDE / 2.0 + font_size * 0.3))
	draw_string(get_theme_default_font(), corner, _rest, HORIZONTAL_ALIGNMENT_LEFT, -1, font_size)


func _get_minimum_size() -> Vector2:
	var count: Vector2 = get_theme_default_font().get_string_size(
		_rest, HORIZONTAL_ALIGNMENT_LEFT, -1, get_theme_default_font_size()
	)
	return Vector2(_icons_width() + count.x, SIDE)


## Only the first `counted` of them count, if they do not fit.
func show_icons(icons: Array[Texture2D], counted: int) -> void:
	var rest: String = "+%d" % (counted - most) if counted > most else ""
	if icons.slice(0, most) != _icons or rest != _rest:
		_icons = icons.slice(0, most)
		_rest = rest
		update_minimum_size()
		queue_redraw()


func _icons_width() -> float:
	return step * (_icons.size() - 1) + SIDE
