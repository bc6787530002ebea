extends Trial
## Past nights: keeping them, watching them and taking them over, by real input.

const FILE: String = "user://viewer test.coven"
const MOST_LOADING_FRAMES: int = 3000


func test_a_night_that_was_played_is_listed_starred_watched_and_deleted() -> void:
	await _start_afresh()
	game.profile.roll_outfit(5)
	harness.restart("7")
	harness.hold(false)
	await fly(Vector2.DOWN, 400)
	await fly(Vector2.ZERO, 10)
	harness.hold(true)
	var played: Dictionary = harness.state()
	var outfit: String = game.profile.outfit_json()
	game.cut_to(&"recordings")
	game.profile.roll_outfit(6)
	await harness.frames(3)
	check_equal(game.recordings.list().size(), 1, "the number of nights")

	await tap(KEY_ENTER)
	await reach(&"viewer")
	await _until_loaded()
	await _click(_viewer().timeline, 0.999)
	check_equal(harness.state()["fingerprint"], played["fingerprint"], "the state at the end")
	var seat: Seat = Seat.own_in(_viewer().playback.night())
	check_equal(NightStaging.outfit_json(seat), outfit, "what she wore")
	await tap(KEY_ESCAPE)
	await reach(&"recordings")

	await _press([KEY_LEFT, KEY_ENTER])
	Storage.finish()
	check(Recordings.open().list()[0].is_starred, "the star is stored")
	await _press([KEY_RIGHT, KEY_RIGHT, KEY_RIGHT, KEY_ENTER])
	var delete: Button = game.screen.find_child("Delete", true, false)
	await _click(Question.current.yes, 0.5)
	check_equal(game.recordings.list().size(), 1, "the number after a double click")
	await answer(true)
	check_equal(Recordings.open().list().size(), 0, "the number once she has agreed")
	check_equal(delete.text, "Undo", "the button")

	await launch(["--screen=recordings"])
	await _click(game.screen.find_child("Delete", true, false), 0.5)
	await _click(game.screen.find_child("Delete", true, false), 0.5)
	check(not is_instance_valid(Question.current), "a double click on Undo does not delete again")
	check(Recordings.open().list()[0].is_starred, "it is back in the next sitting, with its star")


func test_the_viewer_pauses_seeks_hurries_and_frees_its_camera() -> void:
	await _watch_bot(3000)
	await tap(KEY_SPACE)
	await _click(_viewer().timeline, 0.8)
	await _click(_viewer().timeline, 0.5)
	await tap(KEY_LEFT)
	var steps: int = harness.state()["steps"]
	check(absi(steps - 1200) < 30, "it is paused 5 s before the middle, not at %d" % steps)
	check_equal(harness.state()["fingerprint"], _run(steps)["fingerprint"], "the state there")

	await _press([KEY_DOWN, KEY_RIGHT, KEY_ENTER, KEY_ENTER, KEY_ENTER])
	check_equal(harness.state()["speed"], 0.25, "the least speed")
	await tap(KEY_RIGHT)
	for _press: int in 7:
		await tap(KEY_ENTER)
	check_equal(harness.state()["speed"], 16.0, "the greatest speed")
	await _press([KEY_LEFT, KEY_LEFT, KEY_ENTER])
	steps = harness.state()["steps"]
	await harness.frames(3)
	check_equal(int(harness.state()["steps"]) - steps, 48, "the steps in three frames")

	await tap(KEY_ENTER)
	key(KEY_D, true)
	await harness.frames(2)
	var before: Vector2 = _viewer().camera.place
	await harness.frames(3)
	key(KEY_D, false)
	check(_viewer().camera.is_free and _viewer().camera.place.x > before.x, "D moves the camera")
	await _click(_viewer().get_node("%Free"), 0.5)
	check(not _viewer().camera.is_free, "the switch gives the camera back to her")

	var world: World = _viewer().camera.world
	var across: Callable = func() -> float:
		return world.place_at(Vector2(0.0, 100.0), 0.0).distance_to(
			world.place_at(Vector2(100.0, 100.0), 0.0)
		)
	var metres: float = across.call()
	await _click(_viewer().get_node("%Nearer"), 0.5)
	await harness.frames(20)
	check(across.call() < metres * 0.85, "the button zooms in")


func test_a_night_taken_over_aloft_says_nothing_of_the_decks() -> void:
	await _watch_bot(1500)
	var playback: Playback = _viewer().playback
	for second: int in int(playback.end()):
		if witch()["risen"] < 1.0:
			playback.seek(second)
	check_equal(witch()["risen"], 1.0, "her height")
	game.profile = Profile.scratch(game.content)
	_viewer().take_over()
	await reach(&"night")
	check(game.night_screen.pane.hud.tutorial.visible, "the tutorial is showing")
	for label: Label in game.screen.find_children("*", "Label", true, false):
		check(
			not label.is_visible_in_tree() or not "decks" in label.text, "none says " + label.text
		)


func test_taking_over_starts_an_unranked_night_whose_file_replays() -> void:
	await _watch_bot(1500)
	await tap(KEY_SPACE)
	await _click(_viewer().timeline, 0.5)
	var watched: Dictionary = harness.state()
	game.screen_changed.connect(harness.hold.bind(true), CONNECT_ONE_SHOT)
	await _click(_viewer().get_node("%TakeOver"), 0.5)
	await reach(&"night")
	check_equal(harness.state()["fingerprint"], watched["fingerprint"], "the state taken over")
	check(not game.night_screen.night.is_fair(), "it is unranked")

	harness.hold(false)
	await fly(Vector2.LEFT, 200)
	await fly(Vector2.ZERO, 1)
	harness.hold(true)
	var played: Dictionary = harness.state()
	game.cut_to(&"recordings")
	_write(game.recordings.file_of(game.recordings.list()[0].id))
	var replayed: Dictionary = coven(["replay", ProjectSettings.globalize_path(FILE)])
	check_equal(replayed.get("fingerprint"), played["fingerprint"], "the replayed state")


func test_under_other_rules_it_says_so_and_offers_its_checkpoints() -> void:
	var path: String = ProjectSettings.globalize_path(FILE)
	coven(["run", "--seed", "7", "--bot", "skilled", "--waves", "10", "--record", path])
	var json: String = (
		FileAccess
		. get_file_as_bytes(FILE)
		. decompress_dynamic(-1, FileAccess.COMPRESSION_GZIP)
		. get_string_from_utf8()
	)
	var knob: String = '{"knobs":[{"file":"creatures","key":"idling.pause","value":[7,9]}]}'
	json = json.replace('"config":{}', '"config":' + knob)
	_write(json.to_utf8_buffer().compress(FileAccess.COMPRESSION_GZIP))
	await launch(["--replay=" + path])
	await _until_loaded()
	check((_viewer().get_node("%Fault") as Control).visible, "it says that they do not replay")
	check_equal(int(harness.state()["wave"]), 5, "the first checkpoint's wave")
	await tap(KEY_RIGHT)
	await _click(_viewer().get_node("%TakeOver"), 0.5)
	await reach(&"night")
	check_equal(int(harness.state()["wave"]), 10, "the wave taken over")


func test_a_file_that_is_no_recording_is_refused() -> void:
	_write("buy more glow sticks".to_utf8_buffer())
	await launch(["--replay=" + ProjectSettings.globalize_path(FILE)])
	check("it is damaged" in harness.state()["problem"], "the viewer names the cause")
	await tap(KEY_ENTER)
	await reach(&"bedroom")

	game.cut_to(&"recordings")
	get_window().files_dropped.emit([ProjectSettings.globalize_path(FILE)])
	check("it is damaged" in "".join(Notices.pending()), "dropping it names the cause")
	Notices.clear()


func test_the_oldest_go_past_twenty_and_a_lost_list_loses_no_night() -> void:
	await _start_afresh()
	for number: int in Recordings.MOST_UNSTARRED + 3:
		var night: Night = Night.begin(game.content, game.switches, str(number))
		game.recordings.label(night, "null")
		NightStaging.advance(night, 1)
		game.recordings.keep(night)
		if number == 0:
			game.recordings.star(game.recordings.list()[0].id, true)
	var seeds: Array = Recordings.open().list().map(
		func(night: PastNight) -> int: return int(night.seed)
	)
	check_equal(seeds, range(22, 2, -1) + [0], "the seeds that are kept")

	for ending: String in ["", ".previous"]:
		DirAccess.remove_absolute("user://recordings.coven" + ending)
	check_equal(Recordings.open().list().size(), 21, "the number found again")
	await _start_afresh()


func _start_afresh() -> void:
	await finish()
	for file: String in stored_files():
		if file.begins_with("recordings"):
			DirAccess.remove_absolute("user://" + file)
	await launch(["--screen=recordings"])


func _run(steps: int, more: Array = []) -> Dictionary:
	return coven(["run", "--seed", "7", "--bot", "skilled", "--steps", str(steps)] + more)


func _watch_bot(steps: int) -> void:
	var path: String = ProjectSettings.globalize_path(FILE)
	_run(steps, ["--record", path])
	await launch(["--replay=" + path])
	await _until_loaded()


func _viewer() -> Viewer:
	return game.screen as Viewer


func _until_loaded() -> void:
	for _frame: int in MOST_LOADING_FRAMES:
		if not _viewer().playback.is_loading():
			break
		await harness.frames(1)
	await harness.frames(1)


func _press(keys: Array[Key]) -> void:
	for code: Key in keys:
		await tap(code)


## Clicks a control, that share of the way along it.
func _click(control: Control, along: float) -> void:
	await click_at(control.global_position + control.size * Vector2(along, 0.5))


func _write(bytes: PackedByteArray) -> void:
	FileAccess.open(FILE, FileAccess.WRITE).store_buffer(bytes)
