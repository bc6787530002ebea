extends ScreenProbe


func pose() -> void:
	var viewer: Viewer = game.screen
	var switches: Switches = Switches.from_arguments(["--bot=novice", "--wave=11"])
	var playback: Playback = Playback.of_night(
		Night.begin(game.content, switches, "7"), game.content
	)
	viewer.watch(playback)
	while playback.is_loading():
		playback.load_for(1.0)
	var falls: Array = playback.night().notable_moments().filter(
		func(moment: Moment) -> bool: return moment.what == Moment.KNOCKOUT
	)
	playback.seek(falls[falls.size() >> 1].seconds - 2.0 if falls else playback.end() / 2.0)
	(part("World") as World).settle()
	await harness.frames(20)
	viewer.is_playing = false


func facts() -> Dictionary:
	var viewer: Viewer = game.screen
	var playback: Playback = viewer.playback
	if playback == null or playback.problem():
		return {"problem": playback.problem() if playback else ""}
	var state: Dictionary = JSON.parse_string(NightStaging.state(viewer.seat))
	state["following"] = viewer.seat.number()
	state["playing"] = viewer.is_playing
	state["speed"] = viewer.speed
	state["loading"] = playback.is_loading()
	state["fault"] = playback.fault()
	return state
