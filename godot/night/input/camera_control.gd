@abstract class_name CameraControl
extends Control
## Moves and zooms a world's camera: by a drag, a pinch, the sticks, the keys and the wheel.

## In the menus' units, on the screen.
const UNITS_PER_SECOND: float = 420.0

@export var world: World
## Whether the arrows, the left stick and the d-pad are left to walk the controls over it.
@export var shares_with_menus: bool = true

## Where each finger is, and how far apart a pair were at their last step of zoom.
var _fingers: Dictionary[int, Vector2] = {}
var _pinch_span: float = 0.0


func _process(delta: float) -> void:
	if not is_visible_in_tree():
		# Their lifting will not be heard.
		_fingers.clear()
		return
	var way: Vector2 = Sticks.aim()
	var walk: Vector2 = Input.get_vector(&"ui_left", &"ui_right", &"ui_up", &"ui_down", 0.0)
	if walk == Vector2.ZERO or not shares_with_menus:
		way += Sticks.fly()
	if way != Vector2.ZERO:
		_shift_by(way.limit_length() * UNITS_PER_SECOND * delta)


func _gui_input(event: InputEvent) -> void:
	var drag: InputEventMouseMotion = event as InputEventMouseMotion
	if event is InputEventScreenTouch:
		_touch(event)
	elif event is InputEventScreenDrag:
		_pinch(event)
	elif drag and drag.button_mask & MOUSE_BUTTON_MASK_LEFT and _fingers.size() < 2:
		_shift_by(-drag.relative)
	elif event is InputEventMouseButton:
		_zoom_by(event)


func _unhandled_input(event: InputEvent) -> void:
	var is_for_menus: bool = shares_with_menus and Bindings.is_on_pad(event)
	if is_visible_in_tree() and not is_for_menus and not event is InputEventMouse:
		_zoom_by(event)


## Moves the camera that far east and south.
@abstract func _move(metres: Vector2) -> void


func _shift_by(units: Vector2) -> void:
	var middle: Vector2 = world.size / 2.0
	_move(world.place_at(middle + units, 0.0) - world.place_at(middle, 0.0))


func _zoom_by(event: InputEvent) -> void:
	world.zoom(Zooming.steps_of(event))


func _touch(finger: InputEventScreenTouch) -> void:
	if finger.pressed:
		_fingers[finger.index] = finger.position
	else:
		_fingers.erase(finger.index)
	_pinch_span = _span()


func _pinch(finger: InputEventScreenDrag) -> void:
	if finger.index in _fingers:
		_fingers[finger.index] = finger.position
		var steps: int = int(log(_span() / _pinch_span) / log(Actions.PINCH_STEP))
		if steps != 0:
			_pinch_span = _span()
			world.zoom(signi(steps))


func _span() -> float:
	var points: Array[Vector2] = _fingers.values()
	return maxf(points[0].distance_to(points[1]), 1.0) if points.size() == 2 else 1.0
