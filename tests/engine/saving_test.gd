extends NightTrial
## A night saves itself, and resumes as it was, whatever befalls the game or the file.

const FILE: String = "user://night.coven"
const FRAIL: PackedStringArray = ["--seed=7", "--set=party.speaker.health=1"]
## It has no headliner left to win.
const NEARLY_DAWN: String = "res://tests/fixtures/stored/saved-night-1-wave-30.coven"
## By then the first wave has landed.
const STEPS: int = 6000


func test_a_night_that_is_quit_resumes_paused_and_its_recording_carries_on() -> void:
	await start(["--seed=18446744073709551615"])
	await fly(Vector2.RIGHT, 240)
	await fly(Vector2.ZERO, 30)
	var before: Dictionary = harness.state()
	await launch([])
	check_equal(harness.state()["focus"], &"Continue", "the bedroom's focus")
	await tap(KEY_ENTER)
	await reach(&"night")
	check(game.night_screen.night.is_fair(), "the profile still earns from it")
	var after: Dictionary = harness.state()
	for fact: String in ["seed", "steps", "fingerprint", "nights"]:
		check_equal(after.get(fact), before[fact], "the resumed night's " + fact)
	check(after["paused"], "it waits for the player")

	await tap(KEY_ESCAPE)
	await fly(Vector2.DOWN, 400)
	await tap(KEY_ESCAPE)
	check_equal(harness.state()["nights"], before["nights"], "the count of nights")
	var replayed: Dictionary = coven(["replay", _recording_in_the_save()])
	check_equal(replayed.get("fingerprint"), harness.state()["fingerprint"], "the replay's end")


func test_it_saves_at_a_wave_on_pausing_and_on_losing_focus() -> void:
	await start(["--seed=7"])
	await harness.frames(200)
	check_equal(_saved_steps(), -1, "the save before she has left the decks")
	await leave_decks()
	await advance(STEPS)
	check_equal(_saved_steps(), harness.state()["steps"], "the save after a wave")
	await advance(10)
	check_equal(_saved_steps(), harness.state()["steps"] - 10, "the save a moment later")
	get_window().propagate_notification(NOTIFICATION_WM_WINDOW_FOCUS_OUT)
	check_equal(_saved_steps(), harness.state()["steps"], "the save after losing focus")
	await advance(10)
	await tap(KEY_ESCAPE)
	check_equal(_saved_steps(), harness.state()["steps"], "the save after pausing")


func test_a_kill_at_any_moment_loses_less_than_five_seconds() -> void:
	await begin_party()
	# Leaving the decks jumps ahead, which no player can, so that is given time to be saved.
	await harness.frames(130)
	harness.hold(false)
	for second: int in 42:
		await fly(Vector2.from_angle(second), 0)
		await harness.frames(58)
		var lost: float = harness.state()["steps"] - _saved_steps()
		check(lost <= 180, "a kill at %d s loses little, not %d steps" % [second, lost])
	harness.hold(true)
	await harness.frames(130)
	var played: Dictionary = harness.state()
	await kill_and_launch(["--resume"])
	var resumed: Dictionary = harness.state()
	check_equal(resumed["fingerprint"], played["fingerprint"], "the night resumed")
	var reported: Dictionary = coven(
		["run", "--resume", ProjectSettings.globalize_path(FILE), "--bot=idle", "--steps=0"]
	)
	check_equal(reported.get("fingerprint"), resumed["fingerprint"], "what coven resumes")


func test_a_lost_nights_morning_is_shown_after_a_kill_and_only_until_she_leaves_it() -> void:
	await begin_party(FRAIL)
	await lose()
	var wave: String = str(int(harness.state()["wave"]))
	for _kill: int in 2:
		await kill_and_launch()
		check_equal(harness.state()["screen"], &"morning", "the screen")
		check_equal((control("Wave") as Label).text, wave, "its wave")
	await tap(KEY_ESCAPE)
	await reach(&"bedroom")
	await kill_and_launch(["--resume"])
	check_equal(harness.state()["screen"], &"bedroom", "the screen once she has seen it")


func test_going_to_bed_after_dawn_finishes_the_night() -> void:
	DirAccess.copy_absolute(NEARLY_DAWN, FILE)
	await launch(["--resume"])
	await tap(KEY_ESCAPE)
	await advance(60)
	check(game.night_screen.night.saw_dawn() and _saved_steps() > 0, "it is saved after dawn")
	await go_to_bed()
	await kill_and_launch()
	check_equal(harness.state()["screen"], &"morning", "the screen after a kill")
	await tap(KEY_ESCAPE)
	await reach(&"bedroom")
	check_equal(_saved_steps(), -1, "the save that can be resumed")


func test_a_save_cut_short_is_kept_and_the_one_before_resumes() -> void:
	await begin_party(["--seed=7", "--set=witch.blink.distance=15"])
	await advance(STEPS)
	var earlier: Dictionary = harness.state()
	await advance(60)
	await finish()
	Storage.finish()
	var cut_short: PackedByteArray = FileAccess.get_file_as_bytes(FILE).slice(0, 999)
	_store(FILE, cut_short)
	await launch(["--resume"])
	check(not game.night_screen.night.is_fair(), "a modded night still earns nothing")
	check_equal(harness.state().get("fingerprint"), earlier["fingerprint"], "the night resumed")
	Storage.finish()
	await harness.frames(2)
	check(was_told("is damaged"), "the player is told")
	check_equal(FileAccess.get_file_as_bytes(FILE + ".damaged-1"), cut_short, "the file kept")


func test_a_newer_versions_save_is_refused_and_left_alone() -> void:
	var newer: PackedByteArray = _packed('{"kind": "saved night", "version": 99, "body": 0}')
	_store(FILE, newer)
	await launch(["--screen=night"])
	await leave_decks()
	Storage.finish()
	await harness.frames(2)
	check(was_told("from a newer"), "the player is told why it does not open")
	check(was_told("cannot be saved"), "she is told that tonight is not being saved")
	await finish()
	Storage.finish()
	check_equal(FileAccess.get_file_as_bytes(FILE), newer, "the file")
	forget_nights()
	await kill_and_launch()


func test_a_night_that_must_do_without_a_species_asks_first_and_loses_nothing() -> void:
	await begin_party()
	await advance(STEPS)
	var creatures: int = harness.state()["creatures"]
	await finish()
	_store(FILE, _packed(_saved_json().replace('"wolf"', '"dodo"')))
	var before: Dictionary = stored_files()
	await launch([])
	await click("Continue")
	check('species "dodo"' in (Question.current.get_node("%Text") as Label).text, "it is named")
	await answer(false)
	check_equal(stored_files(), before, "her files")
	await click("Continue")
	await answer(true)
	await reach(&"night")
	await click("Bed")
	await reach(&"morning")
	check_equal(stored_files(), before, "her files after going to bed without moving")

	var recording: String = "recordings/%d.coven" % game.recordings.list()[0].id
	await launch(["--resume"])
	check(harness.state()["creatures"] < creatures, "its animals are gone")
	await advance(60)
	check_equal(game.night_screen.night.fault(), "", "the fault in playing on")
	await finish()
	var after: Dictionary = stored_files()
	check_equal(after[recording], before[recording], "the recording from before")
	check_equal(after["old-nights/1.coven"], before["night.coven"], "the night that is kept")


func test_a_panic_keeps_the_last_save_and_a_recording() -> void:
	await begin_party(["--seed=7", "--panic=%d" % (STEPS + 100)])
	await advance(STEPS - int(harness.state()["steps"]))
	var saved: Dictionary = harness.state()
	harness.advance(90)
	harness.hold(false)
	await reach(&"recovery")
	check_equal(harness.state().get("fault"), "a planted panic", "what the screen says")
	var output: Array = []
	var fault: String = ProjectSettings.globalize_path("user://fault.coven")
	OS.execute(OS.get_environment("COVEN"), ["replay", fault], output, true)
	check("step %d" % (STEPS + 100) in output[0], "it replays up to the panic: " + output[0])

	await tap(KEY_ENTER)
	await reach(&"night")
	check_equal(harness.state()["fingerprint"], saved["fingerprint"], "the night resumed")


func _saved_steps() -> float:
	var saved: Array[SavedNight] = SavedNight.all(game.content)
	return (
		JSON.parse_string(NightStaging.state(Seat.own_in(saved[0].night)))["steps"]
		if saved
		else -1.0
	)


func _saved_json() -> String:
	Storage.finish()
	var packed: PackedByteArray = FileAccess.get_file_as_bytes(FILE)
	return packed.decompress_dynamic(-1, FileAccess.COMPRESSION_GZIP).get_string_from_utf8()


## Cuts the text, since Godot's JSON would turn whole numbers into fractions.
func _recording_in_the_save() -> String:
	var body: String = _saved_json().get_slice('"recording":', 1).trim_suffix("}")
	_store("user://resumed.coven", _packed('{"kind": "recording", "version": 4, "body": ' + body))
	return ProjectSettings.globalize_path("user://resumed.coven")


func _packed(json: String) -> PackedByteArray:
	return json.to_utf8_buffer().compress(FileAccess.COMPRESSION_GZIP)


## Once the game's own writes and removals are done, which would else race with it.
func _store(path: String, bytes: PackedByteArray) -> void:
	Storage.finish()
	var file: FileAccess = FileAccess.open(path, FileAccess.WRITE)
	file.store_buffer(bytes)
	file.close()
