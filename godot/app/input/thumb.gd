class_name Thumb
extends Node
## Knows where she last pressed, and keeps one tap too many from a button that has just come there.

## Of the square that it covers, in the menus' units.
const SIDE: float = 44.0
## Browsers do not mark a double tap, so a tap counts as one this soon after another, and this near.
const DOUBLE_TAP_SECONDS: float = 0.35
const DOUBLE_TAP_REACH: float = 16.0

## What her last press covered of the control that it was on. It is empty after a key or a pad.
static var area: Rect2

var _point: Vector2
var _seconds_since: float = INF
## What could be pressed at the first tap.
var _known: Array[int] = []
var _is_dropping: bool = false


func _process(delta: float) -> void:
	# One slow frame may hold both taps of a pair.
	_seconds_since += minf(delta, DOUBLE_TAP_SECONDS / 2.0)
	_is_dropping = false


func _input(event: InputEvent) -> void:
	if not event.is_pressed():
		return
	var click: InputEventMouseButton = event as InputEventMouseButton
	if click and click.button_index == MOUSE_BUTTON_LEFT:
		_press(click)
	elif event is InputEventKey or event is InputEventJoypadButton:
		area = Rect2()
	# A touch comes twice: as a click, and then as itself.
	if _is_dropping and (click or event is InputEventScreenTouch):
		get_viewport().set_input_as_handled()


func _press(click: InputEventMouseButton) -> void:
	var showing: Array[Control] = Pressables.under(get_window())
	var pressed: Array[Control] = showing.filter(
		func(each: Control) -> bool: return Pressables.area_of(each).has_point(click.position)
	)
	_is_dropping = _is_second(click) and pressed.any(_is_new)
	_point = click.position
	_seconds_since = 0.0
	if not _is_dropping:
		_known.assign(showing.map(func(each: Control) -> int: return each.get_instance_id()))
		area = Rect2(_point, Vector2.ZERO).grow(SIDE / 2.0)
		if pressed.size() == 1:
			area = area.intersection(pressed[0].get_global_rect())


func _is_second(click: InputEventMouseButton) -> bool:
	var is_near: bool = click.position.distance_to(_point) < DOUBLE_TAP_REACH
	var is_soon: bool = _seconds_since < DOUBLE_TAP_SECONDS
	return click.double_click or (Device.is_made_from_touch(click) and is_near and is_soon)


func _is_new(control: Control) -> bool:
	return not control.get_instance_id() in _known
