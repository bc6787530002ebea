class_name Glade
extends Control
## The picture of a bestiary entry: its subject, standing on its own area's floor.

## The subject stands this far above the picture's lower edge.
const FOOTROOM: float = 14.0
## The horizon is this far above its feet.
const DEPTH: float = 44.0

## How much of the light is left on the scenery behind an animal.
@export var shade: Color = Color(0.5, 0.52, 0.7)

## A legend's near and far loops: it is shown as large as will fit.
var _legend: Array[Array] = []

@onready var _floor: TextureRect = %Floor
@onready var _grove: Figure = %Grove
@onready var _figures: Array[Figure] = [%First, %Second, %Third]


func _ready() -> void:
	resized.connect(_arrange)


## Draws the subject with that material, or with none, as it is.
func veil(look: Material) -> void:
	for figure: Figure in _figures:
		figure.material = look


func show_family(illustrator: Illustrator, species: String, area: String, is_friend: bool) -> void:
	_set_scene(illustrator, area, shade)
	for level: int in [Illustrator.BABY, Illustrator.YOUNG, Illustrator.ADULT]:
		_figures[level].frames = illustrator.animal(species, level, is_friend, false)
	_arrange()


func show_legend(illustrator: Illustrator, species: String, area: String) -> void:
	_set_scene(illustrator, area, shade)
	for is_far: bool in [false, true]:
		_legend.append(illustrator.animal(species, Illustrator.LEGEND, false, is_far))
	_arrange()


func show_area(illustrator: Illustrator, area: String) -> void:
	_set_scene(illustrator, area, Color.WHITE if _figures[0].material == null else shade)
	_figures[0].frames = illustrator.clip("props-%s@far" % area, "landmark")
	_arrange()


func _set_scene(illustrator: Illustrator, area: String, light: Color) -> void:
	_floor.texture = illustrator.floor(area).texture
	_floor.modulate = light.lerp(Color.WHITE, 0.6)
	_grove.frames = [illustrator.grove(area)]
	_grove.modulate = light
	_legend.clear()
	for figure: Figure in _figures:
		figure.frames = []


## Spaces the figures evenly, and lets them overlap if they must.
func _arrange() -> void:
	var ground: float = size.y - FOOTROOM
	for loop: Array in _legend:
		_figures[0].frames = loop
		if -_figures[0].bounds().position.y <= ground and _figures[0].bounds().size.x <= size.x:
			break
	var shown: Array[Figure] = _figures.filter(
		func(one: Figure) -> bool: return one.frames.size() > 0
	)
	var spare: float = size.x
	for figure: Figure in shown:
		spare -= figure.bounds().size.x
	var gap: float = spare / (shown.size() + 1)
	var left: float = gap
	for figure: Figure in shown:
		figure.position = Vector2(left - figure.bounds().position.x, ground).round()
		left += figure.bounds().size.x + gap
	_grove.position = Vector2(size.x / 2.0, ground - DEPTH / 4.0).round()
	_floor.offset_top = -FOOTROOM - DEPTH - DEPTH / 4.0
