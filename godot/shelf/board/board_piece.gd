class_name BoardPiece
extends Node2D
## One piece and its shadow. Moves are added to a tween, so that a turn can be cut short.

const HOP: float = 6.0
const HELD_HEIGHT: float = 3.0
const SQUASH: Vector2 = Vector2(1.18, 0.8)
const SECONDS_TO_SETTLE: float = 0.14
const SECONDS_TO_FALL: float = 0.45
const KNOCKED: Vector2 = Vector2(22, 20)
const SHADOW: Color = Color(0.1, 0.03, 0.16, 0.35)
const SHADOW_ROWS: Array[Rect2] = [Rect2(-8, -3, 19, 1), Rect2(-10, -2, 22, 6), Rect2(-8, 4, 19, 1)]

var texture: Texture2D:
	set(value):
		texture = value
		_figure.texture = texture
		_figure.offset = ShelfArt.corner(texture)

var _flourish: Tween

@onready var _figure: Sprite2D = %Figure


func _draw() -> void:
	for row: Rect2 in SHADOW_ROWS:
		draw_rect(row, SHADOW)


## Travels to a cell, easing out, as the next part of `tween`.
func travel(tween: Tween, to: Vector2i, seconds: float, hop: float = HOP) -> void:
	var place: Vector2 = Board.footing_of(to)
	var glide: PropertyTweener = tween.tween_property(self, "position", place, seconds)
	glide.set_ease(Tween.EASE_OUT).set_trans(Tween.TRANS_QUAD)
	if not Settings.reduced_motion:
		tween.parallel().tween_method(_arc.bind(hop), 0.0, 1.0, seconds)


## Leans toward a cell that it cannot enter, and comes back.
func bump(tween: Tween, way: Vector2, seconds: float) -> void:
	var lean: Callable = func(share: float) -> void:
		_figure.position = (way.normalized() * HOP * sin(share * PI)).round()
	tween.tween_method(lean, 0.0, 1.0, seconds)


## The squash of coming down.
func land() -> void:
	var flourish: Tween = _begin_flourish()
	_figure.position = Vector2.ZERO
	_figure.scale = Vector2.ONE if Settings.reduced_motion else SQUASH
	flourish.tween_property(_figure, "scale", Vector2.ONE, SECONDS_TO_SETTLE)


func hold(is_held: bool) -> void:
	var height: float = HELD_HEIGHT if is_held else 0.0
	_begin_flourish().tween_property(_figure, "position:y", -height, SECONDS_TO_SETTLE / 2.0)


func shake_head() -> void:
	var wag: Callable = func(left: float) -> void:
		_figure.position.x = roundf(2.0 * left * sin(left * TAU * 2.0))
	_begin_flourish().tween_method(wag, 1.0, 0.0, SECONDS_TO_SETTLE * 2.0)


func cheer() -> void:
	if not Settings.reduced_motion:
		_begin_flourish().set_loops(4).tween_method(_arc.bind(HOP), 0.0, 1.0, SECONDS_TO_FALL * 0.7)


## Is knocked off the board, away from `blow`, and freed.
func topple(blow: Vector2) -> void:
	var side: float = -1.0 if blow.x > position.x else 1.0
	var fall: Tween = _begin_flourish().set_parallel()
	z_index = 1
	self_modulate.a = 0.0
	(
		fall
		. tween_property(_figure, "modulate:a", 0.0, SECONDS_TO_FALL)
		. set_trans(Tween.TRANS_CUBIC)
		. set_ease(Tween.EASE_IN)
	)
	if not Settings.reduced_motion:
		(%Sparks as CPUParticles2D).restart()
		fall.tween_method(_arc.bind(KNOCKED.y), 0.0, 1.0, SECONDS_TO_FALL)
		fall.tween_property(_figure, "position:x", side * KNOCKED.x, SECONDS_TO_FALL)
		fall.tween_property(_figure, "rotation", side * PI * 0.7, SECONDS_TO_FALL)
	fall.chain().tween_callback(queue_free)


func _arc(share: float, height: float) -> void:
	_figure.position.y = -4.0 * height * share * (1.0 - share)


func _begin_flourish() -> Tween:
	if _flourish != null:
		_flourish.kill()
	_figure.scale = Vector2.ONE
	_flourish = create_tween()
	return _flourish
