class_name CausewaySwipe
extends RefCounted
## One finger's stroke over the board. It keeps to the axis on which it sets off.

signal acted(action: String)
signal tapped(point: Vector2)

## The travel for each nudge or row, in the menus' units.
const STRIDE: float = 22.0
## A stroke down that is this long, and over this soon, is a flick.
const FLICK: float = 48.0
const SECONDS_OF_A_FLICK: float = 0.25

var _anchor: Vector2
var _point: Vector2
var _way: Vector2i = Vector2i.ZERO
var _seconds: float = 0.0


func _init(point: Vector2) -> void:
	_anchor = point
	_point = point


func age(seconds: float) -> void:
	# The flick's time starts when the finger does.
	_seconds += seconds if _way else 0.0
	if _way == Vector2i.DOWN and _seconds > SECONDS_OF_A_FLICK:
		_lower()


func drag(point: Vector2) -> void:
	_point = point
	var travel: Vector2 = point - _anchor
	var axis: int = travel.abs().max_axis_index()
	if not _way and absf(travel[axis]) >= STRIDE:
		_way[axis] = int(signf(travel[axis]))
		if _way == Vector2i.UP:
			acted.emit("rotate")
	while _way.x and absf(point.x - _anchor.x) >= STRIDE:
		var side: float = signf(point.x - _anchor.x)
		_anchor.x += side * STRIDE
		acted.emit("nudge_left" if side < 0.0 else "nudge_right")


func lift() -> void:
	if not _way:
		tapped.emit(_point)
	elif _way == Vector2i.DOWN and _seconds <= SECONDS_OF_A_FLICK:
		acted.emit("hard_drop" if _point.y - _anchor.y >= FLICK else "soft_drop")


func _lower() -> void:
	if _point.y - _anchor.y >= STRIDE:
		_anchor.y += STRIDE
		acted.emit("soft_drop")
