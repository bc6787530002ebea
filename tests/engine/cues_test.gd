extends Trial
## What happens in a night makes the right sounds.

const STEP: float = 1.0 / 60.0

var _night: Night
var _effects: Effects
## The seconds at which each cue has sounded.
var _heard: Dictionary[StringName, Array] = {}


func test_cues_of_fireworks_follow_a_wave_and_a_stare_ends_in_a_hunt() -> void:
	_begin(["--bot=skilled"], "")
	while _night.wave() < 1:
		_play(1.0)
	_play(6.0)
	var delay: float = _times(&"firework_boom")[0] - _times(&"firework_whoosh")[0]
	check(delay >= 0.7 and delay < 2.0, "a rocket booms after its climb, not %.2f s" % delay)
	check(_times(&"firework_boom").size() >= 6, "every rocket booms")
	check(&"cheer" in _heard and &"wave_lands" in _heard, "the wave lands and is cheered")
	check(&"stare" in _heard and &"stare_hit" in _heard, "she was stared at and hunted")


func test_cues_of_a_stare_sag_when_she_leaves() -> void:
	_begin([], "")
	for _second: int in 60:
		if not &"stare" in _heard:
			_play(1.0, Vector2.RIGHT)
	_night.frame(STEP, Vector2.ZERO, Vector2.DOWN, Night.RISE)
	_play(5.0)
	check_equal(_times(&"stare_sags").size(), 1, "the number of sags")
	check_equal(_times(&"stare_hit").size(), 0, "the number of hunts")


func test_cues_of_a_sleeping_legend_recur() -> void:
	_begin([], "legend")
	_play(5.0)
	check_equal(_times(&"legend_dream").size(), 1, "the number of moans in five seconds")


func test_cues_of_a_party_play_only_while_it_has_guests() -> void:
	_begin(["--season=winter"], "")
	var loops: Dictionary = Ambience.of(_night).volumes()
	check("winter" in loops and not "shoes" in loops, "before the boot there is %s" % loops)
	_begin([], "party")
	loops = Ambience.of(_night).volumes()
	check("shoes" in loops, "at a party there is %s" % loops)


func test_captions_say_what_was_heard_and_point_to_it() -> void:
	await start(["--seed=7"])
	var captions: Captions = game.night_screen.sound.captions
	Settings.captions = true
	_night = game.night_screen.night
	check(_night.stage("legend", 0) >= 0, "the scene comes")
	await harness.frames(3)
	var moans: Array[Caption] = captions.shown().filter(
		func(caption: Caption) -> bool: return caption.words == "A legend moans in its sleep"
	)
	check_equal(moans.size(), 1, "the number of captions for the legend")
	var legends: Array = harness.state()["nearby"].filter(
		func(creature: Dictionary) -> bool: return creature["level"] == "Legend"
	)
	var to_legend: Vector2 = _night.witch_place().direction_to(place_of(legends[0]))
	check(moans[0].direction().dot(to_legend) > 0.7, "its arrow points to the legend")
	Settings.captions = false
	await harness.frames(1)
	check(not captions.visible, "the setting hides them")


func _begin(arguments: PackedStringArray, scene: String) -> void:
	var switches: Switches = Switches.from_arguments(arguments)
	_night = Night.begin(Content.read(switches), switches, "7")
	if scene:
		check(_night.stage(scene, 0) >= 0, "the scene comes")
	_effects = Effects.of(_night)


func _play(seconds: float, stick: Vector2 = Vector2.ZERO) -> void:
	for _step: int in roundi(seconds / STEP):
		_night.frame(STEP, stick, Vector2.DOWN, 0)
		for effect: Effect in _effects.hear(0):
			_heard[effect.cue] = _times(effect.cue) + [_night.clock_seconds()]


func _times(cue: StringName) -> Array:
	return _heard.get(cue, [])
