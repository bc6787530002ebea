class_name Device
## What the player is holding, so that prompts and controls can suit it.

enum Kind { KEYS, PAD, TOUCH }

const PAD_WAKES_AT: float = 0.5

## On any screen.
static var last_used: Kind = Kind.KEYS
## Until it is set, `last_used` is only a guess.
static var is_known: bool = false
## The number of the pad that she last used; until then, of one that is plugged in.
static var pad: int = 0
static var pad_maker: PadLayout.Maker = PadLayout.Maker.OTHER


## The `Settings` autoload passes every event here.
static func notice(event: InputEvent) -> void:
	if not is_telling(event):
		return
	if kind_of(event) == Kind.PAD and (last_used != Kind.PAD or event.device != pad):
		_take_up(event.device)
	last_used = kind_of(event)
	is_known = true
	if event is InputEventKey:
		KeyLayout.learn(event)


## Whether an event shows that its device is in somebody's hands.
static func is_telling(event: InputEvent) -> bool:
	if event is InputEventJoypadMotion:
		return absf((event as InputEventJoypadMotion).axis_value) > PAD_WAKES_AT
	if event is InputEventMouseButton:
		return not is_made_from_touch(event)
	return (
		event is InputEventScreenTouch or event is InputEventJoypadButton or event is InputEventKey
	)


static func kind_of(event: InputEvent) -> Kind:
	if Bindings.is_on_pad(event):
		return Kind.PAD
	return Kind.TOUCH if event is InputEventScreenTouch else Kind.KEYS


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
