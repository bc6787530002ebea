class_name DawnScenery
extends Control
## What is behind the group: the sunrise, home's meadow and speakers, and the last of the lights.

const BULBS_APART: int = 11
## One piece of confetti to this many pixels.
const CONFETTI_ROOM: float = 520.0
const TUFT_ROOM: float = 420.0

@export var neons: Array[Color] = []
@export var wire: Color = Color(0.13, 0.09, 0.24)
## What is left of a bulb's colour once the party is over.
@export var unlit: Color = Color(0.4, 0.4, 0.55)

## The row at which the meadow begins.
var horizon: float = 0.0:
	set(row):
		horizon = row
		_lay_out()

var _speakers: Array[Cutout] = []
var _tufts: Array[Cutout] = []
var _is_lost: bool = false
var _has_confetti: bool = false

@onready var _meadow: TextureRect = %Meadow
@onready var _light: ShaderMaterial = (%Sky as Control).material
@onready var _props: Control = %Props


func _ready() -> void:
	_props.draw.connect(_draw_props)


func furnish(illustrator: Illustrator, is_lost: bool, has_confetti: bool) -> void:
	_is_lost = is_lost
	_has_confetti = has_confetti
	_meadow.texture = illustrator.floor("home").texture
	_tufts = illustrator.clip("area-home", "tuft")
	_speakers = illustrator.clip("home@far", "speaker/rubble" if is_lost else "speaker/pump")
	_light.set_shader_parameter(&"gloom", 1.0 if is_lost else 0.0)


func _lay_out() -> void:
	_light.set_shader_parameter(&"size", size)
	_light.set_shader_parameter(&"horizon", horizon)
	_props.queue_redraw()


func _draw_props() -> void:
	if _speakers.is_empty():
		return
	# Seeded, so that the picture is the same each time it is drawn.
	var luck: RandomNumberGenerator = RandomNumberGenerator.new()
	luck.seed = 1
	for across: float in [0.08, 0.92]:
		_stand(_speakers[-1], Vector2(size.x * across, horizon + 9.0))
	var lawn: Vector2 = Vector2(size.x, size.y - horizon)
	for index: int in int(lawn.x * lawn.y / TUFT_ROOM):
		var foot: Vector2 = Vector2(luck.randf(), 0.2 + luck.randf()) * lawn
		_stand(_tufts[index % _tufts.size()], foot + Vector2(0.0, horizon))
	_draw_string_lights(Vector2(0.0, 3.0), Vector2(size.x * 0.56, -2.0))
	_draw_string_lights(Vector2(size.x * 0.44, -2.0), Vector2(size.x, 3.0))
	for index: int in int(size.x * size.y / CONFETTI_ROOM) if _has_confetti else 0:
		var place: Vector2 = (Vector2(luck.randf(), luck.randf()) * size).floor()
		var shape: Vector2 = Vector2(2.0, 1.0) if index % 2 == 0 else Vector2(1.0, 2.0)
		_props.draw_rect(Rect2(place, shape), neons[index % neons.size()])


func _stand(cutout: Cutout, foot: Vector2) -> void:
	_props.draw_texture(cutout.texture, foot.round() + cutout.corner)


func _draw_string_lights(from: Vector2, to: Vector2) -> void:
	var length: float = to.x - from.x
	for step: int in ceili(length):
		var share: float = step / length
		var sag: float = share * (1.0 - share) * length * 0.3
		var point: Vector2 = (from.lerp(to, share) + Vector2(0.0, sag)).floor()
		_props.draw_rect(Rect2(point, Vector2.ONE), wire)
		if step % BULBS_APART == 0:
			var neon: Color = neons[step % neons.size()] * (unlit if _is_lost else Color.WHITE)
			var bulb: Rect2 = Rect2(point + Vector2.DOWN, Vector2(2.0, 3.0))
			_props.draw_rect(bulb.grow(1.0), Color(neon, 0.3))
			_props.draw_rect(bulb, neon)
