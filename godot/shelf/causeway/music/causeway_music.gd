class_name CausewayMusic
extends ShelfMusic
## Asks for one of Causeway's airs while it is in the tree.


## `tune` is an air of config/music/causeway.json, without its `causeway_`.
func play_tune(tune: StringName) -> void:
	air = "causeway_%s" % tune
