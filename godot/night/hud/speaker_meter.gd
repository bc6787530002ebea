class_name SpeakerMeter
extends Control
## Home's speakers, as a row of bars. The night ends when the last is gone.

const BAR: Vector2 = Vector2(3.0, 13.0)
const GAP: float = 1.0

@export var sound: Color = Color(0.27, 1.0, 0.69)
@export var failing: Color = Color(1.0, 0.22, 0.37)
@export var empty: Color = Color(0.2, 0.17, 0.32)

var _health: PackedFloat32Array = []


func _draw() -> void:
	for index: int in _health.size():
		var bar: Rect2 = Rect2(Vector2(index * (BAR.x + GAP), 0.0), BAR)
		draw_rect(bar, empty)
		if _health[index] > 0.0:
			var lost: float = floorf(BAR.y * (1.0 - _health[index]))
			draw_rect(bar.grow_side(SIDE_TOP, -lost), failing.lerp(sound, _health[index]))


## From 0 to 1. One that has yet to boot is whole, so the row starts full and can only be lost.
func show_health(health: PackedFloat32Array) -> void:
	if health != _health:
		_health = health
		custom_minimum_size = Vector2(health.size() * (BAR.x + GAP), BAR.y)
		queue_redraw()
