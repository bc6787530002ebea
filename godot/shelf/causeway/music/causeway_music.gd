class_name CausewayMusic
extends Node
## Asks for one of Causeway's airs while it is in the tree.
##
## `Interface` does the playing, so an air carries on unbroken from one screen to the next.

const GROUP: StringName = &"causeway_music"

var _air: String = ""


func _enter_tree() -> void:
	add_to_group(GROUP)


## The name of the air that should be playing, or nothing.
static func air_wanted(tree: SceneTree) -> String:
	var music: CausewayMusic = tree.get_first_node_in_group(GROUP)
	return music._air if music != null else ""


## `tune` is an air of config/music/causeway.json, without its `causeway_`.
func play_tune(tune: StringName) -> void:
	_air = "causeway_%s" % tune
