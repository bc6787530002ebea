class_name Device
## What the player is holding, so that prompts and controls can suit it.

enum Kind { KEYS, PAD, TOUCH }

const PAD_WAKES_AT: float = 0.5

## On any screen.
static var last_used: Kind = Kind.KEYS
## The number of the pad that she last used; until then, of one that is plugged in.
static var pad: int = 0
static var pad_maker: PadLayout.Maker = PadLayout.Maker.OTHER


## The `Settings` autoload passes every event here.
static func notice(event: InputEvent) -> void:
	var tilt: InputEventJoypadMotion = event as InputEventJoypadMotion
	if event is InputEventScreenTouch:
		last_used = Kind.TOUCH
	elif event is InputEventJoypadButton or (tilt and absf(tilt.axis_value) > PAD_WAKES_AT):
		if last_used != Kind.PAD or event.device != pad:
			_take_up(event.device)
		last_used = Kind.PAD
	elif event is InputEventKey:
		last_used = Kind.KEYS
		KeyLayout.learn(event)
	elif event is InputEventMouseButton and not is_made_from_touch(event):
		last_used = Kind.KEYS


## For when one comes or goes. A new pad may be given the number of the last.
static func look_for_pads() -> void:
	var pads: Array[int] = Input.get_connected_joypads()
	_take_up(pad if pad in pads or pads.is_empty() else pads[0])


## Menus need the clicks that Godot makes from touches, but they must not throw letters.
static func is_made_from_touch(event: InputEvent) -> bool:
	return event is InputEventMouse and event.device == InputEvent.DEVICE_ID_EMULATION


static func _take_up(its_number: int) -> void:
	pad = its_number
	pad_maker = PadLayout.of_pad(pad)
