class_name ShelfEntry
extends Resource
## All that the rest of the game knows of one on the shelf. Each has an `entry.tres` in its folder.
##
## Every entry is loaded at start-up, so it names its screens and pictures only by their paths.

## The id of its pack, which is also the name of its folder.
@export var pack: String
@export var title: String
## The games stand on the shelf in this order.
@export var place: int
## What stands for it there, with its pivot in the middle.
@export_file("*.png") var picture: String
## The item of her wardrobe that it awards, if any.
@export var prize: String
## What the player may rebind, if anything. Games may share a scheme.
@export var controls: ControlScheme
## The scene of each, by the name that `Game.open` and the `screen` switch know it by.
@export var screens: Dictionary[StringName, String]
@export var first_screen: StringName
## Those that draw from the config as they open, and that live tuning may simply open again.
@export var reopened_screens: Array[StringName]
## Those that have nothing to show without arguments. Opened bare, the harness fills them.
@export var staged_screens: Array[StringName]
## They are compiled behind the loading screen.
@export var shaders: Array[Shader]
## Whether its screens have a layout for a phone that is held upright.
@export var may_stand_upright: bool


## The screen that the shelf opens.
func screen_to_open(_store: ShelfStore) -> StringName:
	return first_screen


## Whether its prize has been earned.
func has_prize(_store: ShelfStore) -> bool:
	return false


## How far the player has got, in a few words, translated.
func progress_line(_store: ShelfStore) -> String:
	return ""


## How its prize is earned, or that it has been, translated.
func prize_line(_store: ShelfStore) -> String:
	return ""


## Puts its prize in her wardrobe, if it has been earned.
func award_prize(store: ShelfStore, profile: Profile) -> void:
	if has_prize(store):
		profile.award(prize)
