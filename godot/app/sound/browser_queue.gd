class_name BrowserQueue
extends MusicQueue
## A `Queue` of sound.js. The engine would mix on the main thread, and so stop whenever that does.

var _page: JavaScriptObject = JavaScriptBridge.get_interface("covenSound")
var _queue: JavaScriptObject = _page.call("newQueue", String(BUS))


func _exit_tree() -> void:
	_queue.call("close")


func rate() -> int:
	return _queue.call("rate")


func queued() -> int:
	return _queue.call("queued")


func latency() -> float:
	return _queue.call("latency")


func push(frames: PackedVector2Array) -> void:
	if not frames.is_empty():
		_queue.call("push", Marshalls.raw_to_base64(frames.to_byte_array()))


func mix(volume: float, low_pass: float) -> void:
	_queue.call("mix", volume, low_pass)
