class_name CausewayFigure
extends Node2D
## The hero or a monster. It glides after the cell that the rules give it.

const GLIDE: float = 22.0
const HOP: float = 4.0
const LUNGE: float = 13.0
const SECONDS_TO_LUNGE: float = 0.18
const SECONDS_TO_FLINCH: float = 0.22
const SECONDS_TO_FADE: float = 0.15
const SECONDS_TO_FALL: float = 0.35
const GLARE: Color = Color(5.0, 5.0, 5.0)
const SHADOW: Color = Color(0.05, 0.02, 0.1, 0.4)
const SICKLY: Color = Color(0.75, 1.1, 0.55)
## The rim of light about each rank. It is multiplied into dark outlines, and so is far past white.
const RIMS: Dictionary[int, Color] = {
	CausewayActorInfo.RANK_ELITE: Color(40.0, 14.0, 0.3),
	CausewayActorInfo.RANK_HERO: Color(0.5, 14.0, 8.0)
}
## From the middle of its cell, which is its origin.
const CORNER: Vector2 = Vector2(-14, -16)

var actor: CausewayActorInfo

var _lean: Vector2 = Vector2.ZERO
var _facing: float = 1.0
var _glare: float = 0.0

@onready var marks: CausewayFigureMarks = %Marks


func _process(delta: float) -> void:
	var home: Vector2 = CausewayArt.middle_of(actor.cell)
	position = home if Settings.reduced_motion else position.lerp(home, 1.0 - exp(-GLIDE * delta))
	queue_redraw()


func _draw() -> void:
	var stride: float = position.distance_to(CausewayArt.middle_of(actor.cell))
	var hop: float = HOP * absf(sin(stride / CausewayArt.CELL * PI))
	var index: int = 0 if actor.stun else CausewayArt.beat() + actor.phase
	draw_rect(Rect2(-9, 8, 18, 4), SHADOW)
	draw_set_transform((_lean + Vector2.UP * hop).round(), 0.0, Vector2(_facing, 1.0))
	if actor.rank in RIMS:
		for side: Vector2i in CausewayOutline.SIDES:
			var rim: Color = RIMS[actor.rank]
			CausewayArt.draw(self, actor.sprite, CORNER + Vector2(side), index, rim)
	CausewayArt.draw(self, actor.sprite, CORNER, index, _tint())


func show_actor(now: CausewayActorInfo) -> void:
	if actor:
		face(now.cell)
	else:
		position = CausewayArt.middle_of(now.cell)
	actor = now
	marks.actor = actor


func face(cell: Vector2i) -> void:
	if cell.x != actor.cell.x:
		_facing = signf(cell.x - actor.cell.x)


func appear() -> void:
	create_tween().tween_property(self, "modulate:a", 1.0, SECONDS_TO_FADE).from(0.0)


func vanish() -> void:
	var fade: Tween = create_tween()
	fade.tween_property(self, "modulate:a", 0.0, SECONDS_TO_FADE)
	fade.tween_callback(queue_free)


func jump_to(cell: Vector2i) -> void:
	position = CausewayArt.middle_of(cell)
	appear()


## Throws itself that way, by a share of a full lunge, and comes back.
func lunge(way: Vector2, share: float = 1.0) -> void:
	if way.x != 0.0:
		_facing = signf(way.x)
	if not Settings.reduced_motion:
		var recoil: PropertyTweener = create_tween().tween_property(
			self, "_lean", Vector2.ZERO, SECONDS_TO_LUNGE
		)
		recoil.from(way.normalized() * LUNGE * share).set_trans(Tween.TRANS_QUAD)


func flinch() -> void:
	create_tween().tween_property(self, "_glare", 0.0, SECONDS_TO_FLINCH).from(Settings.flash)


func fall() -> void:
	marks.hide()
	var collapse: Tween = create_tween().set_parallel()
	collapse.tween_property(self, "modulate:a", 0.0, SECONDS_TO_FALL).set_trans(Tween.TRANS_CUBIC)
	if not Settings.reduced_motion:
		collapse.tween_property(self, "scale", Vector2(1.5, 0.2), SECONDS_TO_FALL)
	if not actor.is_hero:
		collapse.chain().tween_callback(queue_free)


func _tint() -> Color:
	var tint: Color = (SICKLY if actor.poison else Color.WHITE).lerp(GLARE, _glare)
	return Color(tint, 0.55 if actor.is_veiled else 1.0)
