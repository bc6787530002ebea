class_name Controller
## What one player holds. Alone she may take up any device. On a couch she has one pad at most, and
## the keys, the mouse and the glass are the first player's.

## In place of a pad's number.
const NO_PAD: int = -1

## While it is set every device is hers, and `Device` says which is in her hands.
var is_alone: bool = true
## The pad that is hers on a couch. While she is alone, the one that she last played with.
var pad: int = NO_PAD
## Whether her pad has gone, and nothing has taken its place.
var is_unplugged: bool = false
var kind: Device.Kind:
	get:
		return Device.last_used if is_alone else _kind
var pad_in_hand: int:
	get:
		return Device.pad if is_alone else pad
var pad_maker: PadLayout.Maker:
	get:
		return Device.pad_maker if is_alone else _maker

var _kind: Device.Kind = Device.Kind.KEYS
var _maker: PadLayout.Maker = PadLayout.Maker.OTHER
var _has_keys: bool = true


## The first player's, as she has it now.
static func in_hand() -> Controller:
	var hers: Controller = Controller.new()
	hers._kind = Device.last_used
	if Device.last_used == Device.Kind.PAD:
		hers.take_up(Device.pad)
	return hers


## With `NO_PAD`, she is waiting for one.
static func of_guest(its_pad: int) -> Controller:
	var hers: Controller = Controller.new()
	hers.is_alone = false
	hers._has_keys = false
	hers.take_up(its_pad)
	hers.is_unplugged = its_pad == NO_PAD
	return hers


func take_up(its_pad: int) -> void:
	pad = its_pad
	is_unplugged = false
	_kind = Device.Kind.PAD
	_maker = PadLayout.of_pad(pad)


func owns(event: InputEvent) -> bool:
	if is_alone:
		return true
	return event.device == pad and not is_unplugged if Bindings.is_on_pad(event) else _has_keys


## Follows her from one of her devices to another.
func notice(event: InputEvent) -> void:
	if not (owns(event) and event.is_pressed() and Device.is_telling(event)):
		return
	if not Bindings.is_on_pad(event):
		_kind = Device.kind_of(event)
		if is_alone or is_unplugged:
			pad = NO_PAD
			is_unplugged = false
	elif _kind != Device.Kind.PAD or event.device != pad or is_unplugged:
		take_up(event.device)


## As `Input.get_vector`, of her devices alone.
func vector(ways: Array[StringName], dead_zone: float) -> Vector2:
	if is_alone:
		return Input.get_vector(ways[0], ways[1], ways[2], ways[3], dead_zone)
	var tilt: Vector2 = Vector2(axis(ways[0], ways[1]), axis(ways[2], ways[3]))
	var least: float = InputMap.action_get_deadzone(ways[0]) if dead_zone < 0.0 else dead_zone
	return tilt.normalized() * clampf(inverse_lerp(least, 1.0, tilt.length()), 0.0, 1.0)


func axis(negative: StringName, positive: StringName) -> float:
	return _strength(positive) - _strength(negative)


## The engine adds up every device's, so each control is read for itself.
func _strength(action: StringName) -> float:
	var strength: float = Actions.leaning.get(action, 0.0) if _has_keys else 0.0
	for control: InputEvent in InputMap.action_get_events(action):
		if Bindings.is_on_pad(control):
			strength = maxf(strength, _strength_on_pad(control))
		elif _has_keys and _is_down(control):
			return 1.0
	return strength


func _strength_on_pad(control: InputEvent) -> float:
	if pad == NO_PAD or is_unplugged:
		return 0.0
	var tilt: InputEventJoypadMotion = control as InputEventJoypadMotion
	if tilt:
		return Input.get_joy_axis(pad, tilt.axis) * signf(tilt.axis_value)
	return float(Input.is_joy_button_pressed(pad, (control as InputEventJoypadButton).button_index))


func _is_down(control: InputEvent) -> bool:
	var key: InputEventKey = control as InputEventKey
	if key == null:
		return Input.is_mouse_button_pressed((control as InputEventMouseButton).button_index)
	if key.physical_keycode:
		return Input.is_physical_key_pressed(key.physical_keycode)
	return Input.is_key_pressed(key.keycode)
