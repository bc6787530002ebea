@tool
class_name Easel
extends RefCounted
## Keeps one sketchbook on show while the next is baked.

signal arrived

var book: Sketchbook

var _next: Sketchbook
var _order: Callable


## Asks for those sets, in place of any order that has not been begun.
func order(content: Content, sets: PackedStringArray, settings: PackedStringArray) -> void:
	_order = func() -> Sketchbook: return Sketchbook.open(content, sets, settings)


## Call it on each frame.
func work() -> void:
	if _next == null and _order.is_valid():
		_next = _order.call()
		_order = Callable()
	if _next != null and _next.is_ready(false):
		book = _next
		_next = null
		arrived.emit()


func is_busy() -> bool:
	return _next != null or _order.is_valid()
