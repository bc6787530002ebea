extends Trial
## A night saves itself, and resumes as it was, whatever befalls the game or the file.

const FILE: String = "user://night.coven"
const BOT: PackedStringArray = ["--seed=7", "--bot=skilled"]
## By then the first wave has landed.
const STEPS: int = 6000


func test_a_night_that_is_quit_resumes_paused_and_its_recording_carries_on() -> void:
	await _begin(["--seed=18446744073709551615"])
	await fly(Vector2.RIGHT, 240)
	await fly(Vector2.ZERO, 30)
	var before: Dictionary = door.state()
	await launch([])
	check_equal(door.state()["focus"], &"Continue", "the bedroom's focus")
	await tap(KEY_ENTER)
	await reach(&"night")
	check(game.night_screen.night.is_fair(), "the profile still earns from it")
	var after: Dictionary = door.state()
	for fact: String in ["seed", "steps", "fingerprint", "nights"]:
		check_equal(after.get(fact), before[fact], "the resumed night's " + fact)
	check(after["paused"], "it waits for the player")

	await tap(KEY_ESCAPE)
	await fly(Vector2.DOWN, 400)
	await tap(KEY_ESCAPE)
	check_equal(door.state()["nights"], before["nights"], "the count of nights")
	var replayed: Dictionary = coven(["replay", _recording_in_the_save()])
	check_equal(replayed.get("fingerprint"), door.state()["fingerprint"], "the replay's end")


func test_it_saves_at_a_wave_on_pausing_and_on_losing_focus() -> void:
	await _begin(BOT)
	check_equal(_saved_steps(), -1, "the save before she has left the decks")
	await _advance(STEPS)
	check_equal(_saved_steps(), door.state()["steps"], "the save after a wave")
	await _advance(10)
	check_equal(_saved_steps(), door.state()["steps"] - 10, "the save between waves")
	game.propagate_notification(NOTIFICATION_WM_WINDOW_FOCUS_OUT)
	check_equal(_saved_steps(), door.state()["steps"], "the save after losing focus")
	await _advance(10)
	await tap(KEY_ESCAPE)
	check_equal(_saved_steps(), door.state()["steps"], "the save after pausing")


func test_a_finished_night_leaves_nothing_to_resume() -> void:
	await _begin(["--seed=7", "--bot=idle", "--set=party.speaker.health=1"])
	await _advance(STEPS)
	check(_saved_steps() > 0, "it was saved on the way")
	for _minute: int in 20:
		if not door.state()["over"]:
			door.advance(3600)
	check(door.state()["over"], "the party ends")
	await door.frames(1)
	await launch(["--resume"])
	check_equal(door.state()["screen"], &"bedroom", "the screen")


func test_going_to_bed_after_dawn_finishes_the_night() -> void:
	await _begin(BOT + PackedStringArray(["--set=party.waves.dawn=2"]))
	await _advance(3 * STEPS)
	await tap(KEY_ESCAPE)
	check(game.night_screen.night.saw_dawn() and _saved_steps() > 0, "it is saved after dawn")
	(game.screen.find_child("Bed") as Button).grab_focus()
	await tap(KEY_ENTER)
	await reach(&"morning")
	check_equal(_saved_steps(), -1, "the save that can be resumed")


func test_a_save_cut_short_is_kept_and_the_one_before_resumes() -> void:
	await _begin(BOT + PackedStringArray(["--set=witch.blink.distance=15"]))
	await _advance(STEPS)
	var earlier: Dictionary = door.state()
	await _advance(60)
	await finish()
	Storage.finish()
	var cut_short: PackedByteArray = FileAccess.get_file_as_bytes(FILE).slice(0, 999)
	_store(FILE, cut_short)
	await launch(["--resume"])
	check(not game.night_screen.night.is_fair(), "a bot's night still earns nothing")
	check_equal(door.state().get("fingerprint"), earlier["fingerprint"], "the night resumed")
	check("is damaged" in "".join(Notices.pending()), "the player is told")
	check_equal(FileAccess.get_file_as_bytes(FILE + ".damaged-1"), cut_short, "the file kept")
	DirAccess.remove_absolute(FILE + ".damaged-1")


func test_a_newer_versions_save_is_refused_and_left_alone() -> void:
	await _begin(BOT)
	var newer: PackedByteArray = _packed('{"kind": "saved night", "version": 99, "body": 0}')
	_store(FILE, newer)
	await _advance(STEPS)
	check_equal(_saved_steps(), -1, "the save that can be resumed")
	await door.frames(1)
	check("newer" in "".join(Notices.pending()), "the player is told")
	await finish()
	Storage.finish()
	check_equal(FileAccess.get_file_as_bytes(FILE), newer, "the file")
	DirAccess.remove_absolute(FILE)


func test_a_species_that_is_gone_is_dropped_with_a_notice() -> void:
	await _begin(BOT)
	await _advance(STEPS)
	var creatures: int = door.state()["creatures"]
	await finish()
	_store(FILE, _packed(_saved_json().replace('"wolf"', '"dodo"')))
	await launch(["--resume"])
	check(door.state()["creatures"] < creatures, "its animals are gone")
	check('species "dodo"' in "".join(Notices.pending()), "the player is told")
	await _advance(60)
	check_equal(game.night_screen.night.fault(), "", "the fault in playing on")


func test_a_panic_keeps_the_last_save_and_a_recording() -> void:
	await _begin(BOT + PackedStringArray(["--panic=%d" % (STEPS + 100)]))
	await _advance(STEPS)
	var saved: Dictionary = door.state()
	door.advance(90)
	door.hold(false)
	await reach(&"recovery")
	check_equal(door.state().get("fault"), "a planted panic", "what the screen says")
	var output: Array = []
	var fault: String = ProjectSettings.globalize_path("user://fault.coven")
	OS.execute(OS.get_environment("COVEN"), ["replay", fault], output, true)
	check("step %d" % (STEPS + 100) in output[0], "it replays up to the panic: " + output[0])

	await tap(KEY_ENTER)
	await reach(&"night")
	check_equal(door.state()["fingerprint"], saved["fingerprint"], "the night resumed")


## Starts a night that only `advance` moves on, with nothing saved and nothing told.
func _begin(arguments: PackedStringArray) -> void:
	await start(arguments)
	door.hold(true)
	UnfinishedNight.forget()
	Notices.clear()
	if "--bot" not in "".join(arguments):
		door.hold(false)


func _advance(steps: int) -> void:
	door.advance(steps)
	await door.frames(1)


func _saved_steps() -> float:
	var unfinished: UnfinishedNight = UnfinishedNight.find(game.content)
	return roundf(unfinished.seconds() * 60.0) if unfinished else -1.0


func _saved_json() -> String:
	Storage.finish()
	var packed: PackedByteArray = FileAccess.get_file_as_bytes(FILE)
	return packed.decompress_dynamic(-1, FileAccess.COMPRESSION_GZIP).get_string_from_utf8()


## Cuts the text, since Godot's JSON would turn whole numbers into fractions.
func _recording_in_the_save() -> String:
	var body: String = _saved_json().get_slice('"recording":', 1).trim_suffix("}")
	_store("user://resumed.coven", _packed('{"kind": "recording", "version": 1, "body": ' + body))
	return ProjectSettings.globalize_path("user://resumed.coven")


func _packed(json: String) -> PackedByteArray:
	return json.to_utf8_buffer().compress(FileAccess.COMPRESSION_GZIP)


## Once the game's own writes and removals are done, which would else race with it.
func _store(path: String, bytes: PackedByteArray) -> void:
	Storage.finish()
	var file: FileAccess = FileAccess.open(path, FileAccess.WRITE)
	file.store_buffer(bytes)
	file.close()
