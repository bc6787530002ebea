class_name CausewayFlourishes
extends Node2D
## Light and dust that come and go on the board. Places are in art pixels.

const SECONDS_TO_GLOW: float = 0.3
const SECONDS_TO_RING: float = 0.45
const SECONDS_TO_FLY: float = 0.16
const SECONDS_TO_WIPE: float = 0.32

@export var burst_scene: PackedScene

var _living: Array[Flourish] = []


class Flourish:
	var seconds: float
	## It takes `share`.
	var paint: Callable
	## Of its life, from 0 to 1.
	var share: float = 0.0


func _process(delta: float) -> void:
	if _living.is_empty():
		return
	for flourish: Flourish in _living:
		flourish.share += delta / flourish.seconds
	_living = _living.filter(func(flourish: Flourish) -> bool: return flourish.share < 1.0)
	queue_redraw()


func _draw() -> void:
	for flourish: Flourish in _living:
		flourish.paint.call(flourish.share)


## Throws sparks out of an area.
func burst(area: Rect2, colour: Color, amount: int) -> void:
	if Settings.reduced_motion:
		return
	var sparks: CPUParticles2D = burst_scene.instantiate()
	sparks.position = area.get_center()
	sparks.emission_rect_extents = area.size / 2.0
	sparks.color = colour
	sparks.amount = amount
	sparks.emitting = true
	sparks.finished.connect(sparks.queue_free)
	add_child(sparks)


func glow(area: Rect2, colour: Color) -> void:
	_add(SECONDS_TO_GLOW, _paint_glow.bind(area, colour))


func ring(middle: Vector2, colour: Color, radius: float) -> void:
	if not Settings.reduced_motion:
		_add(SECONDS_TO_RING, _paint_ring.bind(middle, colour, radius))


func shot(from: Vector2, to: Vector2, colour: Color) -> void:
	_add(SECONDS_TO_FLY, _paint_shot.bind(from, to, colour))


func slash(middle: Vector2, way: Vector2, colour: Color) -> void:
	_add(SECONDS_TO_FLY, _paint_slash.bind(middle, way, colour))


## A cleared row burns white, and closes to a line.
func wipe(row: Rect2) -> void:
	_add(SECONDS_TO_WIPE, _paint_wipe.bind(row))


func _add(seconds: float, paint: Callable) -> void:
	var flourish: Flourish = Flourish.new()
	flourish.seconds = seconds
	flourish.paint = paint
	_living.append(flourish)
	queue_redraw()


func _paint_glow(share: float, area: Rect2, colour: Color) -> void:
	draw_rect(area, Color(colour, colour.a * (1.0 - share) * Settings.flash))


func _paint_ring(share: float, middle: Vector2, colour: Color, radius: float) -> void:
	draw_circle(middle, radius * ease(share, 0.35), Color(colour, 1.0 - share), false, 3.0)


func _paint_shot(share: float, from: Vector2, to: Vector2, colour: Color) -> void:
	var head: Vector2 = from.lerp(to, minf(share * 1.5, 1.0))
	draw_line(from.lerp(to, share), head, colour, 3.0)
	draw_circle(head, 3.0, Color.WHITE)


func _paint_slash(share: float, middle: Vector2, way: Vector2, colour: Color) -> void:
	var begin: float = way.angle() - 1.1 + share * 1.6
	var end: float = way.angle() + minf(share * 3.0, 1.1)
	draw_arc(middle - way * 12.0, 16.0, begin, end, 8, colour, 3.0)


func _paint_wipe(share: float, row: Rect2) -> void:
	var closed: float = row.size.y / 2.0 * ease(share, 2.5)
	var colour: Color = Color.WHITE.lerp(CausewayInks.GOLD, share)
	colour.a = lerpf(0.3, 1.0, Settings.flash)
	draw_rect(row.grow_individual(0.0, -closed, 0.0, -closed), colour)
