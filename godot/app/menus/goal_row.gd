class_name GoalRow
extends HBoxContainer
## A milestone: what it asks, what it unlocks, and how near it is.

@export var reached_icon: Texture2D
@export var open_icon: Texture2D

@onready var _icon: TextureRect = %Icon
@onready var _task: Label = %Task
@onready var _prize: Label = %Prize
@onready var _progress: ProgressBar = %Progress
@onready var _count: Label = %Count


func show_goal(goal: Goal, heading: String = tr(goal.name)) -> void:
	_icon.texture = reached_icon if goal.is_reached else open_icon
	_task.text = "%s: %s" % [heading, tr(goal.text)]
	var unlocks: String = Names.of_items(goal.unlocks)
	_prize.text = (tr("Unlocked: %s") if goal.is_reached else tr("Unlocks: %s")) % unlocks
	_prize.visible = not unlocks.is_empty()
	_progress.max_value = goal.target
	_progress.value = goal.count
	_count.text = "%d/%d" % [goal.count, goal.target]
