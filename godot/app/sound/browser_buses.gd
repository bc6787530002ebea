extends Node
## On the web, copies the engine's buses, with their volumes and sends, to sound.js.

var _page: JavaScriptObject
var _volumes: Dictionary[String, float] = {}


func _ready() -> void:
	if OS.has_feature("web"):
		_page = JavaScriptBridge.get_interface("covenSound")
		_copy()
	else:
		queue_free()


func _process(_delta: float) -> void:
	if _page:
		_copy()


func _copy() -> void:
	for bus: int in AudioServer.bus_count:
		var bus_name: String = AudioServer.get_bus_name(bus)
		var is_mute: bool = AudioServer.is_bus_mute(bus)
		var volume: float = 0.0 if is_mute else AudioServer.get_bus_volume_linear(bus)
		if _volumes.get(bus_name) != volume:
			_volumes[bus_name] = volume
			_page.call("setBus", bus_name, String(AudioServer.get_bus_send(bus)), volume)
