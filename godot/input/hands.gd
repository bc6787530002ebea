class_name Hands
extends Node
## Turns keys, mouse, pad and touch into one frame's controls.

signal device_changed

enum Device { KEYS, PAD, TOUCH }

## The cursor points at something this many metres off the ground, as letters fly.
const AIM_HEIGHT: float = 2.0
const PAD_WAKES_AT: float = 0.5
const BUTTONS: Dictionary[StringName, int] = {
	&"throw": Night.THROW,
	&"blink": Night.BLINK,
	&"rise": Night.RISE,
	&"sigil": Night.SIGIL,
	&"cycle": Night.CYCLE,
	&"spell": Night.SPELL,
}

## The device last used. It outlives a night, so that the next starts with the right prompts.
static var device: Device = Device.KEYS

@export var world: World

var _pressed: int = 0
var _is_throwing: bool = false
var _cursor: Vector2 = Vector2.ZERO
var _stick_aim: Vector2 = Vector2.DOWN


func _input(event: InputEvent) -> void:
	if _is_made_from_touch(event):
		return
	if event is InputEventMouse:
		_cursor = (event as InputEventMouse).position
	var used: Device = _device_of(event)
	if used != device:
		device = used
		device_changed.emit()
	if event.is_action_released(&"throw"):
		_is_throwing = false


func _unhandled_input(event: InputEvent) -> void:
	if _is_made_from_touch(event):
		return
	for action: StringName in BUTTONS:
		if event.is_action_pressed(action):
			_pressed |= BUTTONS[action]
			_is_throwing = _is_throwing or action == &"throw"


func stick() -> Vector2:
	return Input.get_vector(&"fly_west", &"fly_east", &"fly_north", &"fly_south")


## The way that she should throw, from where she is.
func aim(from: Vector2) -> Vector2:
	if device == Device.KEYS:
		return world.place_at(_cursor, AIM_HEIGHT) - from
	var tilt: Vector2 = Input.get_vector(&"aim_west", &"aim_east", &"aim_north", &"aim_south")
	if tilt != Vector2.ZERO:
		# A stick points on the screen, where north and south are foreshortened.
		var middle: Vector2 = world.size / 2.0
		_stick_aim = world.place_at(middle + tilt * 60.0, 0.0) - world.place_at(middle, 0.0)
	elif stick() != Vector2.ZERO:
		_stick_aim = stick()
	return _stick_aim


## The buttons pressed since the last call, and the throw if it is held.
func take_buttons() -> int:
	var buttons: int = _pressed | (Night.THROW if _is_throwing else 0)
	_pressed = 0
	return buttons


func let_go() -> void:
	_pressed = 0
	_is_throwing = false


## Menus need the clicks that Godot makes from touches, but they must not throw letters.
func _is_made_from_touch(event: InputEvent) -> bool:
	return event is InputEventMouse and event.device == InputEvent.DEVICE_ID_EMULATION


func _device_of(event: InputEvent) -> Device:
	if event is InputEventScreenTouch:
		return Device.TOUCH
	if event is InputEventKey or event is InputEventMouseButton:
		return Device.KEYS
	var tilt: InputEventJoypadMotion = event as InputEventJoypadMotion
	if event is InputEventJoypadButton or (tilt and absf(tilt.axis_value) > PAD_WAKES_AT):
		return Device.PAD
	return device
