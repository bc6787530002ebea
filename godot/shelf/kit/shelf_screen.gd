class_name ShelfScreen
extends Screen
## A screen of a game on the shelf. It is not made until the game's pack is ready.

## Each is in it, whether it is showing or waits under another.
const GROUP: StringName = &"shelf_screens"

var entry: ShelfEntry:
	get:
		return Shelves.owner_of(screen_name)


func _init() -> void:
	add_to_group(GROUP)


func may_stand_upright() -> bool:
	return entry.may_stand_upright


## Live tuning has changed the config.
func retune() -> void:
	pass


## Puts the game's prize in her wardrobe, if it has been earned.
func award_prize() -> void:
	entry.award_prize(game.shelf, game.profile)


func go_to_shelf() -> void:
	game.open(&"shelf", Shelf.arguments(entry))


## Leaves for the recovery screen, with what the rules said and a recording that leads up to it.
func show_panic(said: String, recording: PackedByteArray) -> void:
	game.open(&"shelf-recovery", ShelfRecovery.after(said, recording))
