extends ScreenProbe


## The keys of `coven run`, with the witch, what is near her, and the screen's own state.
func facts() -> Dictionary:
	var screen: NightScreen = game.night_screen
	var state: Dictionary = JSON.parse_string(NightStaging.state(screen.seat))
	state["paused"] = screen.is_paused()
	state["photo"] = screen.photo.visible
	state["section"] = screen.sound.music.conductor.section()
	state["touch"] = (part("Touch") as TouchControls).targets()
	return state
