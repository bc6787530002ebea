class_name Bestiary
extends Screen
## What she has met, her milestones and her records.

const GOAL_ROW: PackedScene = preload("res://godot/app/menus/goal_row.tscn")

@onready var _room: Room = %Room
@onready var _tabs: TabContainer = %Tabs
@onready var _pages: Array[BestiaryPage] = [%Animals, %Legends, %Areas]
@onready var _goals: Container = %Goals
@onready var _records: Container = %Figures
@onready var _tally: Label = %Tally


func _ready() -> void:
	_room.furnish(game)
	for page: BestiaryPage in _pages:
		page.begin(game)
	for goal: Goal in game.profile.goals():
		var row: GoalRow = GOAL_ROW.instantiate()
		_goals.add_child(row)
		row.show_goal(goal)
	_show_records()
	_tabs.tab_changed.connect(_show_tally.unbind(1))
	_show_tally()
	_link_back(_tabs.get_tab_bar(), %Back)
	_tabs.get_tab_bar().grab_focus()


## The button lies on the bar's spare end, where no search by direction would find it.
func _link_back(bar: TabBar, back: Button) -> void:
	bar.focus_neighbor_top = bar.get_path_to(back)
	back.focus_neighbor_left = back.get_path_to(bar)
	back.focus_neighbor_bottom = back.get_path_to(bar)


func _show_tally() -> void:
	var page: BestiaryPage = _tabs.get_current_tab_control() as BestiaryPage
	_tally.text = page.tally() if page else ""


## Each figure's label names its measure in its metadata.
func _show_records() -> void:
	for figure: Label in _records.get_children():
		if figure.has_meta(&"measure"):
			var measure: String = figure.get_meta(&"measure")
			figure.text = _record(measure, game.profile.measure(measure))
			var earlier: String = tr("in the earlier night, before headliners")
			_show_beneath(figure, "Earlier", earlier, game.profile.earlier_record(measure))
			_show_beneath(figure, "Coven", tr("with a coven"), game.profile.coven_record(measure))


## A record of another `sort` has a row of its own, under the `present` one.
func _show_beneath(present: Label, sort: String, words: String, count: int) -> void:
	if count == 0:
		return
	var measure: String = present.get_meta(&"measure")
	var title: Label = Label.new()
	title.text = words
	var figure: Label = Label.new()
	figure.name = sort + present.name
	figure.text = _record(measure, count)
	figure.horizontal_alignment = HORIZONTAL_ALIGNMENT_RIGHT
	for label: Label in [figure, title]:
		label.theme_type_variation = &"Quiet"
		present.add_sibling(label)


func _record(measure: String, count: int) -> String:
	match measure:
		"longest_night":
			return Words.minutes(count)
		"hottest_dawn":
			return "-" if count == 0 else str(count - 1)
	return str(count)


func _on_back_pressed() -> void:
	go_back()
