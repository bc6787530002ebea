extends Node
## Makes its screen's buttons tall enough for a thumb, in a window that is upright and has the room.

const LEAST_HEIGHT: float = 38.0

var _as_drawn: Dictionary[Button, float] = {}

@onready var _screen: Control = get_parent()


func _ready() -> void:
	await _screen.ready
	for button: Button in _screen.find_children("*", "Button", true, false):
		_as_drawn[button] = button.custom_minimum_size.y
	_screen.resized.connect(_fit)
	_fit()


func _fit() -> void:
	var least: float = LEAST_HEIGHT if _screen.size.y > _screen.size.x else 0.0
	for button: Button in _as_drawn:
		button.custom_minimum_size.y = maxf(_as_drawn[button], least)
