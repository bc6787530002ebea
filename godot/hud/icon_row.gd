class_name IconRow
extends Control
## A row of icons that overlap more as they grow in number.

const SIDE: float = 21.0

@export var step: float = 17.0
@export var widest: float = 170.0

var _icons: Array[Texture2D] = []
var _species: PackedStringArray = []


func _draw() -> void:
	for index: int in _icons.size():
		draw_texture(_icons[index], Vector2(roundf(index * _step()), 0.0))


func show_icons(icons: Array[Texture2D]) -> void:
	if icons != _icons:
		_icons = icons
		var width: float = 0.0 if icons.is_empty() else SIDE + _step() * (icons.size() - 1)
		custom_minimum_size = Vector2(width, SIDE)
		queue_redraw()


func show_sigils(species: PackedStringArray) -> void:
	if species == _species:
		return
	_species = species
	var icons: Array[Texture2D] = []
	for id: String in species:
		var path: String = "res://assets/baked/sigils/%s.png" % id
		# A mod's own species has no baked icon.
		icons.append(
			load(path if ResourceLoader.exists(path) else "res://assets/baked/icons/sigil.png")
		)
	show_icons(icons)


func _step() -> float:
	return minf(step, (widest - SIDE) / maxi(_icons.size() - 1, 1))
