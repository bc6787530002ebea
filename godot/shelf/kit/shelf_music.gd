class_name ShelfMusic
extends Node
## Asks for one of a pack's airs while it is in the tree.
##
## `Interface` does the playing, so an air carries on unbroken from one screen to the next.

const GROUP: StringName = &"shelf_music"

## Its name in the pack's file of `config/music`.
@export var air: String


func _enter_tree() -> void:
	add_to_group(GROUP)


## The name of the air that should be playing, or nothing.
static func air_wanted(tree: SceneTree) -> String:
	var music: ShelfMusic = tree.get_first_node_in_group(GROUP)
	return music.air if music != null else ""
