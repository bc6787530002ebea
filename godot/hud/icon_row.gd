class_name IconRow
extends Control
## A row of icons, which ends in a count if they do not all fit.

const SIDE: float = 21.0

@export var step: float = 17.0
@export var most: int = 12

var _icons: Array[Texture2D] = []


func _draw() -> void:
	for index: int in mini(_icons.size(), most):
		draw_texture(_icons[index], Vector2(index * step, 0.0))
	if _icons.size() > most:
		var corner: Vector2 = Vector2(most * step + 2.0, SIDE * 0.7)
		draw_string(get_theme_default_font(), corner, "+%d" % (_icons.size() - most))


func show_icons(icons: Array[Texture2D]) -> void:
	if icons != _icons:
		_icons = icons
		custom_minimum_size = Vector2(step * mini(icons.size(), most) + SIDE - step, SIDE)
		queue_redraw()
