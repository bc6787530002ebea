extends MarginContainer
## Keeps what it holds to a comfortable size, in the middle of a wide or tall window.

@export var most_width: int = 640
@export var most_height: int = 10000
## In a window that is taller than it is wide; with none, the same as in any other.
@export var most_height_upright: int = 0


func _ready() -> void:
	get_window().size_changed.connect(_fit)
	_fit()


func _fit() -> void:
	# Its screen may have been taken away, and not yet freed.
	if not is_inside_tree():
		return
	var units: Vector2 = Vector2(get_window().size) / PixelScale.for_window(get_window())
	var height: int = (
		most_height_upright if most_height_upright and units.y > units.x else most_height
	)
	var spare: Vector2 = (units - Vector2(most_width, height)) / 2.0
	var margins: Vector2i = Vector2i(spare.maxf(0.0))
	for side: String in ["left", "right"]:
		add_theme_constant_override("margin_" + side, margins.x)
	for side: String in ["top", "bottom"]:
		add_theme_constant_override("margin_" + side, margins.y)
