class_name Room
extends Control
## Her bedroom, lit and alive, behind the screens that take place in it.

const SET: String = "bedroom"
const FURNISHED_WIDTH: float = 640.0

## From 0 for night to 1 for morning.
@export_range(0.0, 1.0) var daylight: float = 0.0
## What she is doing; with none, she is not there.
@export var pose: String = "dance"
## Where she is, in art pixels from the foot of the back wall's middle.
@export var place: Vector2 = Vector2(-34, 56)
## In a window narrower than the room, the share of what is cut off that is taken from its left.
@export_range(0.0, 1.0) var cut_from_left: float = 0.5

var _seconds: float = 0.0
var _halos: Dictionary[Furniture, Texture2D] = {}

@onready var _witch: Figure = %Witch
@onready var _stage: Control = %Stage
@onready var _walls: Control = %Walls
@onready var _backdrop: Furniture = %Backdrop
@onready var _glow: Control = %Glow
@onready var _motes: CPUParticles2D = %Motes
@onready var _bubbles: CPUParticles2D = %Bubbles
@onready var _light: ShaderMaterial = _stage.material


func _ready() -> void:
	_light.set_shader_parameter(&"daylight", daylight)
	_glow.modulate.a = 1.0 - 0.7 * daylight
	_walls.draw.connect(_draw_walls)
	_glow.draw.connect(_draw_glow)
	resized.connect(_centre)


func _process(delta: float) -> void:
	_motes.visible = not Settings.reduced_motion
	_bubbles.visible = not Settings.reduced_motion
	if not Settings.reduced_motion:
		_seconds += delta
		_light.set_shader_parameter(&"seconds", _seconds)


func furnish(game: Game) -> void:
	var illustrator: Illustrator = Illustrator.of(game.content)
	for child: Node in _stage.get_children():
		var furniture: Furniture = child as Furniture
		if furniture != null:
			furniture.furnish(illustrator)
			_halos[furniture] = furniture.cutout().halo()
	if pose:
		_witch.frames = illustrator.witch(game.profile, pose, false)
	_witch.position = place
	_centre()


## A piece of furniture, by its node's name.
func piece(piece_name: String) -> Furniture:
	return _stage.get_node(piece_name)


## Opens the party scroll, and lets its magic out.
func cast_scroll() -> void:
	var scroll: Furniture = piece("Scroll")
	scroll.highlight(true)
	var sparks: CPUParticles2D = %Casting
	sparks.position = scroll.bounds().get_center() - Vector2(0.0, scroll.bounds().size.y / 4.0)
	sparks.emitting = true


func _centre() -> void:
	var shift: float = maxf(FURNISHED_WIDTH - size.x, 0.0) * (0.5 - cut_from_left)
	_stage.position = (size / 2.0 + Vector2(shift, 0.0) - _backdrop.bounds().get_center()).round()
	_light.set_shader_parameter(&"room", _backdrop.bounds())
	_walls.queue_redraw()


## In a window larger than the room, the picture's last pixels run on into the dark.
func _draw_walls() -> void:
	if not _backdrop.frames.is_empty():
		var window: Rect2 = Rect2(-_stage.position, size.ceil())
		var source: Rect2 = Rect2(window.position - _backdrop.cutout().corner, window.size)
		var texture: Texture2D = _backdrop.cutout().texture
		_walls.draw_texture_rect_region(texture, window, source, Color.WHITE, false, false)


func _draw_glow() -> void:
	for furniture: Furniture in _halos:
		var strength: Color = Color(Color.WHITE, furniture.glow)
		_glow.draw_texture_rect(_halos[furniture], furniture.halo_place(), false, strength)
