class_name BrowserVoice
extends Voice
## A `Voice` of sound.js.

var _page: JavaScriptObject = JavaScriptBridge.get_interface("covenSound")
var _voice: JavaScriptObject = _page.call("newVoice")


func play(clip: Clip, bus: StringName, volume: float, pan: float = 0.0) -> void:
	var id: String = str(clip.get_instance_id())
	if not _page.call("hasClip", id):
		_page.call("keepClip", id, Marshalls.raw_to_base64(clip.bytes), Clip.RATE, clip.is_loop)
	_voice.call("play", id, String(bus), volume, pan)


func set_volume(volume: float) -> void:
	_voice.call("setVolume", volume)


func stop() -> void:
	_voice.call("stop")
