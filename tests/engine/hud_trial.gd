class_name HudTrial
extends MenuTrial
## A trial of what the HUD shows.


func hud() -> Hud:
	return game.night_screen.pane.hud


## One of the HUD's parts, by its unique name.
func part(part_name: String) -> Control:
	return hud().get_node("%" + part_name)


## The text of every label that is showing under `root`, a line to each.
func words_in(root: Control) -> String:
	var lines: PackedStringArray = []
	for label: Label in root.find_children("*", "Label", true, false):
		if label.is_visible_in_tree():
			lines.append(label.text)
	return "\n".join(lines)


## Holds a night at one of the harness's scenes, on the first seed that has it.
func stage(scene: String) -> void:
	await start([])
	var has_come: bool = ["7", "1", "2", "3"].any(
		func(night_seed: String) -> bool: return harness.stage(scene, night_seed)
	)
	check(has_come, "the scene %s comes" % scene)
	hud().tutorial.lessons = null
	await harness.frames(3)
