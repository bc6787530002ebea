extends Node
## Takes the shots or the tour that the switches ask for, and then quits.

## With no seed asked for, each scene is taken on the first of these on which it comes.
const SHOT_SEEDS: Array[String] = ["7", "1", "2", "3", "4", "5", "6", "8"]
## A scene is played for this many steps before its picture, so that trails and effects show.
const LEAD_STEPS: int = 24
const SECONDS_BETWEEN_TOUR_PICTURES: int = 5

@onready var _door: Door = get_parent()


func _ready() -> void:
	var switches: Switches = _door.game.switches
	if switches.shots().is_empty() and switches.tour() == 0:
		return
	await _door.until_ready()
	var is_done: bool = DirAccess.make_dir_recursive_absolute(switches.out()) == OK
	is_done = is_done and await _take_shots(switches) and await _tour(switches)
	_door.game.quit(0 if is_done else 1)


func _take_shots(switches: Switches) -> bool:
	var scenes: PackedStringArray = (
		Night.scenes() if "all" in switches.shots() else switches.shots()
	)
	for scene: String in scenes:
		if not scene in Night.scenes():
			printerr(
				'There is no scene "%s"; expected one of: %s' % [scene, ", ".join(Night.scenes())]
			)
			return false
	for scene: String in scenes:
		if not await _stage(scene, [switches.seed()] if switches.seed() else Array(SHOT_SEEDS)):
			printerr('The scene "%s" never came.' % scene)
			return false
		if not await _save_picture(switches.out().path_join(scene + ".png")):
			return false
	return true


func _stage(scene: String, seeds: Array) -> bool:
	for night_seed: String in seeds:
		_door.restart(night_seed)
		if _door.game.screen.night.stage(scene, LEAD_STEPS) >= 0:
			await _lead_up_to(scene, _door.game.screen.night)
			return true
	return false


func _lead_up_to(scene: String, night: Night) -> void:
	_door.watch(night.subject_of(scene))
	_door.hold(false)
	await _door.frames(LEAD_STEPS)
	_door.hold(true)
	_door.watch(night.subject_of(scene))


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
	return (await _door.picture()).save_png(path) == OK
