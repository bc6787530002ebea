class_name Rumble
## Shakes the pad or the phone that is in her hands, as hard as the `rumble` setting allows.

## In place of a pad's number.
const PHONE: int = -1

## For each pad that has been shaken: how strong its last shake was, and when that ends.
static var _strengths: Dictionary[int, float] = {}
static var _ends_msec: Dictionary[int, int] = {}


## Some browsers can shake neither.
static func is_possible() -> bool:
	return not OS.has_feature("web") or _page().call("canRumble")


## `strength` is from 0 to 1. It does not cut a stronger shake short.
static func play(strength: float, seconds: float, held: Controller = Controller.new()) -> void:
	var pad: int = held.pad_in_hand if held.kind == Device.Kind.PAD else PHONE
	var is_drowned: bool = _is_under_way(pad) and strength < _strengths[pad]
	if held.kind == Device.Kind.KEYS or held.is_unplugged or Settings.rumble == 0.0 or is_drowned:
		return
	if held.is_alone:
		stop()
	_strengths[pad] = strength
	_ends_msec[pad] = Time.get_ticks_msec() + roundi(seconds * 1000.0)
	var light: float = minf(strength, 1.0) * Settings.rumble
	# The heavy motor comes in only for the hard blows.
	var heavy: float = minf(strength * strength, 1.0) * Settings.rumble
	if OS.has_feature("web"):
		_page().call("rumble", pad, light, heavy, seconds * 1000.0)
	elif pad != PHONE:
		Input.start_joy_vibration(pad, light, heavy, seconds)
	elif OS.has_feature("mobile"):
		Input.vibrate_handheld(roundi(seconds * 1000.0), light)


## Stills every pad. Outside a browser a phone cannot be stopped, and ends its shake by itself.
static func stop() -> void:
	for pad: int in _ends_msec:
		if OS.has_feature("web"):
			_page().call("rumble", pad, 0.0, 0.0, 0.0)
		elif pad != PHONE:
			Input.stop_joy_vibration(pad)
	_ends_msec.clear()


static func _is_under_way(pad: int) -> bool:
	return Time.get_ticks_msec() < _ends_msec.get(pad, 0)


static func _page() -> JavaScriptObject:
	return JavaScriptBridge.get_interface("covenHands")
