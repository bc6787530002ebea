class_name ScreenProbe
## What the harness knows of one kind of screen, so that no screen needs code for tests or shots.
##
## A probe is a script in `FOLDER`, or in a folder within it, named after the screen's class:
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
	pass


## What the screen adds to the harness's `state`.
func facts() -> Dictionary:
	return {}


## A node of the screen, by its unique name.
func part(unique_name: String) -> Node:
	return game.screen.get_node("%" + unique_name)


## A record of the extension's as a dictionary of its fields, and so on for those within it.
## A null record is an empty one.
static func plain(value: Variant) -> Variant:
	if value is Array:
		return (value as Array).map(plain)
	if value != null and not value is Object:
		return value
	var fields: Dictionary = {}
	for field: Dictionary in (value as Object).get_property_list() if value else []:
		if field["type"] != TYPE_NIL and field["name"] != "script":
			fields[field["name"]] = plain((value as Object).get(field["name"]))
	return fields


## The name of a class's constant that has `prefix` and that value, as a word. `NONE` is no word.
static func word(of_class: StringName, prefix: String, value: int) -> String:
	for constant: String in ClassDB.class_get_integer_constant_list(of_class, true):
		var is_it: bool = ClassDB.class_get_integer_constant(of_class, constant) == value
		if is_it and constant.begins_with(prefix):
			return constant.trim_prefix(prefix).to_lower().trim_suffix("none")
	return ""
