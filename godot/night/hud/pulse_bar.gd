class_name PulseBar
extends Control
## How far the pulse has come toward its next stone.

const THICKNESS: float = 2.0
const NOTCHES: float = 100.0

@export var ahead: Color = Color(0.3, 0.25, 0.48)
@export var behind: Color = Color(0.95, 0.76, 0.44)

var share: float = 0.0:
	set(value):
		if absf(value - share) * NOTCHES >= 1.0:
			share = snappedf(value, 1.0 / NOTCHES)
			queue_redraw()


func _draw() -> void:
	draw_rect(Rect2(0.0, 0.0, size.x, THICKNESS), ahead)
	draw_rect(Rect2(0.0, 0.0, roundf(size.x * share), THICKNESS), behind)
