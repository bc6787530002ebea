class_name Rumble
## Shakes the pad or the phone that is in her hands, as hard as the `rumble` setting allows.

## In place of a pad's number.
const PHONE: int = -1

## The last shake's pad, how strong it was, and when it ends.
static var _shaken: int = PHONE
static var _strength: float = 0.0
static var _ends_msec: int = 0


## Some browsers can shake neither.
static func is_possible() -> bool:
	return not OS.has_feature("web") or _page().call("canRumble")


## `strength` is from 0 to 1. It does not cut a stronger shake short.
static func play(strength: float, seconds: float) -> void:
	var is_drowned: bool = _is_under_way() and strength < _strength
	if Device.last_used == Device.Kind.KEYS or Settings.rumble == 0.0 or is_drowned:
		return
	stop()
	_shaken = Device.pad if Device.last_used == Device.Kind.PAD else PHONE
	_strength = strength
	_ends_msec = Time.get_ticks_msec() + roundi(seconds * 1000.0)
	var light: float = minf(strength, 1.0) * Settings.rumble
	# The heavy motor comes in only for the hard blows.
	var heavy: float = minf(strength * strength, 1.0) * Settings.rumble
	if OS.has_feature("web"):
		_page().call("rumble", _shaken, light, heavy, seconds * 1000.0)
	elif _shaken != PHONE:
		Input.start_joy_vibration(_shaken, light, heavy, seconds)
	elif OS.has_feature("mobile"):
		Input.vibrate_handheld(roundi(seconds * 1000.0), light)


## Outside a browser a phone cannot be stopped, and ends its shake by itself.
static func stop() -> void:
	if _ends_msec == 0:
		return
	_ends_msec = 0
	if OS.has_feature("web"):
		_page().call("rumble", _shaken, 0.0, 0.0, 0.0)
	elif _shaken != PHONE:
		Input.stop_joy_vibration(_shaken)


static func _is_under_way() -> bool:
	return Time.get_ticks_msec() < _ends_msec


static func _page() -> JavaScriptObject:
	return JavaScriptBridge.get_interface("covenHands")
