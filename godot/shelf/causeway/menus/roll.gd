class_name HeroRoll
extends VBoxContainer
## A roll of heroes: the last few runs, or the ghosts.

const LINE: PackedScene = preload("res://godot/shelf/causeway/menus/roll_line.tscn")


func list_runs(runs: Array[CausewayRunInfo]) -> void:
	for run: CausewayRunInfo in runs:
		var line: RollLine = _add_line(run.class_id, run.fate, run.terms)
		line.show_figure(tr("%d XP") % run.score)


func list_ghosts(ghosts: Array[CausewayGhostInfo]) -> void:
	for ghost: CausewayGhostInfo in ghosts:
		var haunt: String = tr("Level {level}, lost on floor {floor}")
		haunt = haunt.format({"level": ghost.level, "floor": ghost.floor})
		_add_line(ghost.class_id, ghost.hero, haunt).haunt()


func _add_line(hero: String, heading: String, detail: String) -> RollLine:
	# It stands in for an empty list.
	($Nothing as Control).hide()
	var line: RollLine = LINE.instantiate()
	add_child(line)
	line.show_hero(hero, heading, detail)
	return line
