class_name TouchStick
extends Control
## A stick that appears under the thumb that lands on it, and presses four input actions.

const RING: Color = Color(1.0, 1.0, 1.0, 0.22)
const KNOB: Color = Color(1.0, 0.25, 0.78, 0.55)
const TILT_THAT_HOLDS: float = 0.3

## The actions' names, before `_west`, `_east`, `_north` and `_south`.
@export var actions: String = "fly"
## An action that is held while the stick is tilted.
@export var holds: StringName = &""
@export var radius: float = 36.0
## Where it rests, as a share of its own size.
@export var rest: Vector2 = Vector2(0.3, 0.7)

var _is_gripped: bool = false
var _is_holding: bool = false
var _centre: Vector2 = Vector2.ZERO
var _tilt: Vector2 = Vector2.ZERO


func _draw() -> void:
	var centre: Vector2 = _centre - global_position if _is_gripped else size * rest
	draw_circle(centre, radius, RING, false, 2.0)
	draw_circle(centre + _tilt * radius, radius * 0.42, KNOB if _is_gripped else RING)


func is_gripped() -> bool:
	return _is_gripped


func grip(point: Vector2) -> void:
	_is_gripped = true
	_centre = point
	drag(point)


func drag(point: Vector2) -> void:
	# The stick trails a thumb that overshoots, so that turning back answers at once.
	_centre = point - (point - _centre).limit_length(radius)
	_lean((point - _centre) / radius)


func release() -> void:
	_is_gripped = false
	_lean(Vector2.ZERO)


func _lean(tilt: Vector2) -> void:
	_tilt = tilt
	var pushes: Dictionary[String, float] = {
		"_west": -tilt.x, "_east": tilt.x, "_north": -tilt.y, "_south": tilt.y
	}
	for way: String in pushes:
		Actions.lean(actions + way, pushes[way])
	if holds and _is_holding != (tilt.length() > TILT_THAT_HOLDS):
		_is_holding = not _is_holding
		Actions.send(holds, _is_holding)
	queue_redraw()
