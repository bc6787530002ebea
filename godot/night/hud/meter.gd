class_name Meter
extends Control
## A bar that fills from the left. It is redrawn only when it has moved by a notch.

const NOTCHES: float = 200.0

@export var empty: Color = Color(0.3, 0.25, 0.48)
@export var full: Color = Color(0.95, 0.76, 0.44):
	set(value):
		if value != full:
			full = value
			queue_redraw()

var share: float = 0.0:
	set(value):
		var notched: float = snappedf(clampf(value, 0.0, 1.0), 1.0 / NOTCHES)
		if notched != share:
			share = notched
			queue_redraw()


func _draw() -> void:
	draw_rect(Rect2(Vector2.ZERO, size), empty)
	draw_rect(Rect2(0.0, 0.0, roundf(size.x * share), size.y), full)
