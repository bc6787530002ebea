class_name FreeCamera
extends Control
## Lets the camera leave her: by a drag, by the keys that fly, or by the stick that aims.

signal changed

## In the menus' units, on the screen.
const UNITS_PER_SECOND: float = 420.0
## No island reaches this many metres from home.
const FURTHEST: float = 2000.0

@export var world: World

var is_free: bool = false:
	set(wanted):
		if wanted == is_free:
			return
		is_free = wanted
		place = world.place_at(world.size / 2.0, PlayerInput.AIM_HEIGHT)
		_point()
		changed.emit()
## What it looks at while it is free.
var place: Vector2


func _process(delta: float) -> void:
	var way: Vector2 = Input.get_vector(&"aim_west", &"aim_east", &"aim_north", &"aim_south")
	# The arrows and the left stick fly too, but here they walk the controls.
	if Input.get_vector(&"ui_left", &"ui_right", &"ui_up", &"ui_down", 0.0) == Vector2.ZERO:
		way += Input.get_vector(&"fly_west", &"fly_east", &"fly_north", &"fly_south")
	if way != Vector2.ZERO:
		_shift(way.limit_length() * UNITS_PER_SECOND * delta)


func _gui_input(event: InputEvent) -> void:
	var drag: InputEventMouseMotion = event as InputEventMouseMotion
	if drag and drag.button_mask & MOUSE_BUTTON_MASK_LEFT:
		_shift(-drag.relative)
	else:
		_zoom_by(event)


## The d-pad zooms a night, but here it walks the controls.
func _unhandled_input(event: InputEvent) -> void:
	if is_visible_in_tree() and not Bindings.is_on_pad(event) and not event is InputEventMouse:
		_zoom_by(event)


func _zoom_by(event: InputEvent) -> void:
	if event.is_action_pressed(&"zoom_in"):
		world.zoom(1)
	elif event.is_action_pressed(&"zoom_out"):
		world.zoom(-1)


func _shift(units: Vector2) -> void:
	is_free = true
	var middle: Vector2 = world.size / 2.0
	place += world.place_at(middle + units, 0.0) - world.place_at(middle, 0.0)
	place = place.limit_length(FURTHEST)
	_point()


func _point() -> void:
	world.view.watch([place] if is_free else [])
