class_name FrameGraph
extends Control
## A bar for each of the latest frames. The line is a sixtieth of a second, and the top is a stall.

const BUDGET_MSEC: float = 1000.0 / 60.0

@export var in_time: Color = Color(0.4, 0.9, 0.7)
@export var stalled: Color = Color(1.0, 0.35, 0.4)

var timings: Timings = Timings.new()


func _draw() -> void:
	var unit: Vector2 = size / Vector2(Timings.FRAMES_KEPT, Timings.STALL_MSEC)
	for index: int in timings.frames.size():
		var msec: float = minf(timings.frames[index], Timings.STALL_MSEC)
		var bar: Rect2 = Rect2(index * unit.x, size.y - msec * unit.y, unit.x, msec * unit.y)
		draw_rect(bar, in_time if msec < Timings.STALL_MSEC else stalled)
	draw_rect(Rect2(0.0, size.y - BUDGET_MSEC * unit.y, size.x, 1.0), Color(1.0, 1.0, 1.0, 0.5))
