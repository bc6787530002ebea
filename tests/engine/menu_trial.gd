class_name MenuTrial
extends Trial
## A trial of the screens between nights.


## Starts in the bedroom as a new player, whose profile is never stored.
func start_afresh(arguments: PackedStringArray = []) -> void:
	await finish()
	forget_nights()
	await launch(arguments)
	game.profile = Profile.scratch(game.content)
	game.cut_to(&"bedroom")
	await harness.frames(2)


## The control of that name that is showing, furniture aside.
func control(control_name: String) -> Control:
	for found: Control in game.screen.find_children(control_name, "Control", true, false):
		if found.is_visible_in_tree() and not found is Furniture:
			return found
	check(false, "%s is showing" % control_name)
	return null


func click(control_name: String) -> void:
	await click_at(control(control_name).get_global_rect().get_center())


func press_pad(button: JoyButton) -> void:
	await press(button)
