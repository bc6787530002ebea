class_name CausewayBackdrop
extends CausewayShore
## The menus' shore behind the board and its panels, in a light of each biome's own.

@export var dawns: Dictionary[String, float] = {}
@export var tints: Dictionary[String, Color] = {}


func show_biome(biome: String) -> void:
	dawn = dawns.get(biome, dawn)
	tint = tints.get(biome, Color.WHITE)
