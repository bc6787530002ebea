@tool
class_name ArenaSide
extends VBoxContainer
## One side of a fight: what it is made of, and how much of it is left.

signal changed

## What it is called.
@export var title: String = "Side"
## The species that it starts as.
@export var usual_species: String = "wolf"
## How many it starts with.
@export_range(1, 200) var usual_count: int = 4

@onready var species: Choices = %Species
@onready var level: Choices = %Level
@onready var count: SpinBox = %Count
@onready var _title: Label = %Title
@onready var _left: ProgressBar = %Left


func _ready() -> void:
	_title.text = title
	species.usual = usual_species
	count.value = usual_count
	level.offer(Pose.levels())
	species.item_selected.connect(changed.emit.unbind(1))
	level.item_selected.connect(changed.emit.unbind(1))
	count.value_changed.connect(changed.emit.unbind(1))


## As the `arena` switch has it.
func group() -> String:
	return "%s*%d@%d" % [species.chosen, count.value, level.selected]


## How many can still fight, and their fighting value, against the stronger side's at the start.
func show_strength(strength: Vector2, most: float) -> void:
	_title.text = "%s: %d standing, value %d" % [title, strength.x, roundi(strength.y)]
	_left.max_value = maxf(most, 1.0)
	_left.value = strength.y
