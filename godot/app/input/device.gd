class_name Device
## What the player is holding, so that prompts and controls can suit it.

enum Kind { KEYS, PAD, TOUCH }

const PAD_WAKES_AT: float = 0.5

## On any screen.
static var last_used: Kind = Kind.KEYS


## The `Settings` autoload passes every event here.
static func notice(event: InputEvent) -> void:
	var tilt: InputEventJoypadMotion = event as InputEventJoypadMotion
	if event is InputEventScreenTouch:
		last_used = Kind.TOUCH
	elif event is InputEventJoypadButton or (tilt and absf(tilt.axis_value) > PAD_WAKES_AT):
		last_used = Kind.PAD
	elif event is InputEventKey:
		last_used = Kind.KEYS
		KeyLayout.learn(event)
	elif event is InputEventMouseButton and not is_made_from_touch(event):
		last_used = Kind.KEYS


## Menus need the clicks that Godot makes from touches, but they must not throw letters.
static func is_made_from_touch(event: InputEvent) -> bool:
	return event is InputEventMouse and event.device == InputEvent.DEVICE_ID_EMULATION
