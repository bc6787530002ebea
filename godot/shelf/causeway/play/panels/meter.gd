class_name CausewayMeter
extends Control
## A bar that leaves a pale trail of what it has just lost.

const TRAIL: Color = Color(1.0, 0.93, 0.8)
const GROOVE: Color = Color(0.16, 0.2, 0.24)
const TRAILS_A_SECOND: float = 0.5

@export var colour: Color = Color.WHITE:
	set(value):
		colour = value
		queue_redraw()
@export var leaves_trail: bool = false

var share: float = 0.0:
	set(value):
		share = clampf(value, 0.0, 1.0)
		queue_redraw()

var _trail: float = 0.0


func _process(delta: float) -> void:
	if _trail != share:
		_trail = maxf(share, _trail - TRAILS_A_SECOND * delta) if leaves_trail else share
		queue_redraw()


func _draw() -> void:
	var inside: Rect2 = Rect2(Vector2.ONE, size - Vector2(2, 2))
	draw_rect(inside.grow(1.0), CausewayInks.DARK)
	draw_rect(inside, GROOVE)
	if leaves_trail:
		draw_rect(_part(inside, _trail), TRAIL)
	var filled: Rect2 = _part(inside, share)
	draw_rect(filled, colour)
	draw_rect(Rect2(filled.position, Vector2(filled.size.x, 1.0)), colour.lightened(0.4))


func show_count(done: int, all: int) -> void:
	share = float(done) / maxi(all, 1)


func _part(area: Rect2, of_it: float) -> Rect2:
	return Rect2(area.position, Vector2(ceilf(area.size.x * of_it), area.size.y))
