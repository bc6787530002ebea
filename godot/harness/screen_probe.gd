class_name ScreenProbe
## What the harness knows of one kind of screen, so that no screen needs code for tests or shots.
##
## A probe is a script in `FOLDER`, or in a folder within it, that is named after the screen's class:
## `night_screen.gd` is the probe of `NightScreen`. A screen needs none.

const FOLDER: String = "res://godot/harness/screens/"

var harness: Harness
var game: Game:
	get:
		return harness.game


## The probe of the screen that is showing.
static func of(its_harness: Harness) -> ScreenProbe:
	var script: Script = its_harness.game.screen.get_script()
	var file: String = script.get_global_name().to_snake_case() + ".gd"
	var probe: ScreenProbe = ScreenProbe.new()
	for folder: String in ResourceLoader.list_directory(FOLDER) + PackedStringArray([""]):
		if ResourceLoader.exists(FOLDER + folder + file):
			probe = (load(FOLDER + folder + file) as GDScript).new()
	probe.harness = its_harness
	return probe


## Fills the screen with real content for its shot. It may await, and may open the screen again.
func pose() -> void:
	if game.screen.has_method(&"pose"):
		await game.screen.call(&"pose")


## What the screen adds to the harness's `state`.
func facts() -> Dictionary:
	return game.screen.call(&"facts") if game.screen.has_method(&"facts") else {}


## A node of the screen, by its unique name.
func part(unique_name: String) -> Node:
	return game.screen.get_node("%" + unique_name)
