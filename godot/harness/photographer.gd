extends Node
## Takes the shots, the tour or the unchosen frames that the switches ask for, and then quits.

## With no seed asked for, each scene is taken on the first of these on which it comes.
const SHOT_SEEDS: Array[String] = ["7", "1", "2", "3", "4", "5", "6", "8"]
const FRAMES_TO_LAY_OUT: int = 4
const SECONDS_BETWEEN_TOUR_PICTURES: int = 5

@onready var _harness: Harness = get_parent()


func _ready() -> void:
	var switches: Switches = _harness.game.switches
	if switches.shots().is_empty() and switches.tour() == 0 and not switches.is_unchosen():
		return
	_harness.game.pauses_without_focus = false
	BuildLabel.shows_commit = false
	await _harness.until_ready()
	var is_done: bool = DirAccess.make_dir_recursive_absolute(switches.out()) == OK
	is_done = is_done and await _take_shots(switches) and await _tour(switches)
	if is_done and switches.is_unchosen():
		is_done = await UnchosenFrames.take(_harness, switches.seed(), switches.out())
	_harness.game.quit(0 if is_done else 1)


func _take_shots(switches: Switches) -> bool:
	var known: PackedStringArray = NightStaging.scenes() + PosedNights.names()
	var staged: Dictionary[String, ShelfStaging] = ShelfStaging.by_shot()
	known += PackedStringArray(staged.keys()) + Screens.names()
	var scenes: PackedStringArray = known if "all" in switches.shots() else switches.shots()
	for scene: String in scenes:
		if not scene in known:
			printerr('There is no scene "%s"; expected one of: %s' % [scene, ", ".join(known)])
			return false
	if scenes:
		ShelfStaging.stop_the_clock()
	for scene: String in scenes:
		seed(0)
		if scene == "night":
			_harness.restart(switches.seed() if switches.seed() else SHOT_SEEDS[0])
			await _harness.frames(FRAMES_TO_LAY_OUT)
		elif scene in Screens.names():
			await _pose(scene)
		elif scene in staged:
			await staged[scene].pose(scene, _harness)
		elif not await _stage(scene, [switches.seed()] if switches.seed() else SHOT_SEEDS):
			printerr('The scene "%s" never came.' % scene)
			return false
		if not await _save_picture(switches.out().path_join(scene + ".png")):
			return false
	return true


func _pose(screen_name: String) -> void:
	_harness.game.profile = Profile.scratch(_harness.game.content)
	_harness.game.cut_to(screen_name)
	await _harness.pose()
	await _harness.frames(FRAMES_TO_LAY_OUT)


func _stage(scene: String, seeds: Array) -> bool:
	for night_seed: String in seeds:
		if _harness.stage(
			PosedNights.scene_of(scene), night_seed, PosedNights.GUESTS.get(scene, 0)
		):
			PosedNights.pose(scene, _harness.game.night_screen)
			await _harness.frames(FRAMES_TO_LAY_OUT)
			return true
	return false


func _tour(switches: Switches) -> bool:
	if switches.tour() == 0:
		return true
	var tape: AudioEffectRecord = AudioEffectRecord.new()
	AudioServer.add_bus_effect(0, tape)
	tape.set_recording_active(true)
	var second: int = 0
	while second < switches.tour():
		var wait: int = mini(SECONDS_BETWEEN_TOUR_PICTURES, switches.tour() - second)
		await get_tree().create_timer(wait).timeout
		second += wait
		if not await _save_picture(switches.out().path_join("%04d.png" % second)):
			return false
	tape.set_recording_active(false)
	AudioServer.remove_bus_effect(0, AudioServer.get_bus_effect_count(0) - 1)
	return tape.get_recording().save_to_wav(switches.out().path_join("sound.wav")) == OK


func _save_picture(path: String) -> bool:
	return (await _harness.picture()).save_png(path) == OK
