@tool
class_name CreaturePreview
extends Preview
## Shows any species at any level, doing anything that it can.

## Its id in `config/art/creatures.json`.
@export var species: String = "fox":
	set(wanted):
		species = wanted
		reorder()
## Its age.
@export var level: String = "Adult":
	set(wanted):
		level = wanted
		rearrange()
## What it is doing.
@export var action: String = "Walk":
	set(wanted):
		action = wanted
		rearrange()
## Its expression.
@export var face: String = "Neutral":
	set(wanted):
		face = wanted
		rearrange()
## The way that it faces, clockwise from east.
@export_range(0.0, 360.0, 5.0, "degrees") var heading: float = 30.0:
	set(wanted):
		heading = wanted
		rearrange()
## Whether it wears a party animal's gear.
@export var is_dressed: bool = false:
	set(wanted):
		is_dressed = wanted
		rearrange()


func sets() -> PackedStringArray:
	return Genome.of_species(species).sets


func options_for(property: String) -> PackedStringArray:
	match property:
		"species":
			return workshop.content.ids(Genome.SPECIES)
		"level":
			return Pose.levels()
		"action":
			return Pose.actions()
		"face":
			return Pose.faces()
	return []


func arrange(from: Sketchbook) -> void:
	var pose: Pose = Pose.new()
	pose.level = maxi(Pose.levels().find(level), 0)
	pose.action = maxi(Pose.actions().find(action), 0)
	pose.face = maxi(Pose.faces().find(face), 0)
	pose.heading = heading
	pose.is_dressed = is_dressed
	show_pose(from, pose)
