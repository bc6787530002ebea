class_name CausewayFigureMarks
extends Node2D
## A figure's health and statuses, and the sign of a coming blow. Each has a shape of its own.

const BAR: Rect2 = Rect2(-11, 11, 22, 2)
const BOSS_BAR: Rect2 = Rect2(-17, 10, 34, 3)
const EMPTY: Color = Color(0.3, 0.12, 0.18)
const ALARM: Rect2 = Rect2(8, -22, 6, 11)
## A boss is drawn larger than its cell.
const BOSS_ALARM: Rect2 = Rect2(15, -34, 6, 11)
const CROWN: Array[Rect2] = [
	Rect2(-13, -12, 9, 3), Rect2(-13, -15, 1, 3), Rect2(-9, -16, 1, 4), Rect2(-5, -15, 1, 3)
]
const POINTER: Array[Rect2] = [Rect2(-4, -24, 8, 2), Rect2(-3, -22, 6, 1), Rect2(-1, -21, 2, 2)]
const STARS: int = 3
const BUBBLES: Array[Vector2] = [Vector2(-11, 2), Vector2(10, -2), Vector2(-7, -6)]

var actor: CausewayActorInfo
## The hero's pointer would be drawn over whoever stands in the cell above.
var has_headroom: bool = true


func _process(_delta: float) -> void:
	queue_redraw()


func _draw() -> void:
	_draw_health(CausewayInks.GOOD if actor.is_hero else CausewayInks.DANGER)
	if actor.is_hero and has_headroom:
		_draw_edged(POINTER, CausewayInks.HERO)
	if actor.rank == CausewayActorInfo.RANK_ELITE:
		_draw_edged(CROWN, CausewayInks.GOLD)
	if actor.stun:
		_draw_stars()
	if actor.poison:
		_draw_bubbles()
	if actor.is_threat:
		_draw_alarm()


func _draw_health(colour: Color) -> void:
	var bar: Rect2 = BOSS_BAR if actor.is_boss else BAR
	_draw_edged([bar], EMPTY)
	bar.size.x = ceilf(bar.size.x * maxf(actor.hp, 0.0) / actor.max_hp)
	draw_rect(bar, colour)


func _draw_alarm() -> void:
	var plate: Rect2 = BOSS_ALARM if actor.is_boss else ALARM
	plate.position.y -= roundf(CausewayArt.pulse(2.0) * 2.0)
	_draw_edged([plate], CausewayInks.DANGER)
	draw_rect(Rect2(plate.position + Vector2(2, 1), Vector2(2, 6)), Color.WHITE)
	draw_rect(Rect2(plate.position + Vector2(2, 8), Vector2(2, 2)), Color.WHITE)


func _draw_stars() -> void:
	for star: int in STARS:
		var angle: float = TAU * star / STARS + CausewayArt.beat() * 0.6
		var middle: Vector2 = (Vector2(0, -15) + Vector2.from_angle(angle) * Vector2(9, 3)).round()
		var across: Rect2 = Rect2(middle - Vector2(2, 0), Vector2(5, 1))
		_draw_edged([across, Rect2(middle - Vector2(0, 2), Vector2(1, 5))], CausewayInks.GOLD)


func _draw_bubbles() -> void:
	for index: int in BUBBLES.size():
		var rise: Vector2 = Vector2.UP * 2.0 * ((CausewayArt.beat() + index * 2) % 5)
		_draw_edged([Rect2(BUBBLES[index] + rise, Vector2(2, 2))], CausewayInks.POISON)


func _draw_edged(parts: Array[Rect2], colour: Color) -> void:
	for part: Rect2 in parts:
		draw_rect(part.grow(1.0), CausewayInks.DARK)
	for part: Rect2 in parts:
		draw_rect(part, colour)
