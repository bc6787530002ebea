extends MenuTrial
## Causeway from the shelf to its end screen: starting, saving, resuming and what is kept.

const RUN_FILE: String = "user://causeway-run.coven"
const MOST_FRAMES: int = 400


func finish() -> void:
	RenderingServer.render_loop_enabled = true
	await super()


func test_causeway_newcomer_is_playing_at_the_first_press() -> void:
	await _open_afresh("shelf")
	await click("Causeway")
	await reach(&"causeway-title")
	await press(JOY_BUTTON_A)
	await reach(&"causeway")
	await _take_the_curse()
	check(not _run().lesson(Hands.device).is_empty(), "the tutorial has begun")
	await tap(KEY_P)
	check(not _is_stored(RUN_FILE), "the tutorial is not saved")
	await click("Skip")
	await tap(KEY_P)
	await click("Leave")
	await reach(&"causeway-title")
	await _open("causeway-title")
	await _set_out("NewRun", [])
	check(_run().lesson(Hands.device).is_empty(), "a skipped tutorial stays skipped")


func test_causeway_run_is_planned_saved_resumed_ended_and_watched() -> void:
	await _open_afresh("causeway-title")
	await _set_out("NewRun", ["druid", "hard"])
	await tap(KEY_BACKSPACE)
	for code: Key in [KEY_D, KEY_J, KEY_K, KEY_P]:
		await tap(code)
	var left: Array = _state()
	await click("Leave")
	await reach(&"causeway-title")

	await _open("causeway-title")
	check_equal(game.screen.facts()["about"], "Druid, Hard\nFloor 1", "the saved run")
	await tap(KEY_ENTER)
	await reach(&"causeway")
	check_equal(_state(), left, "the resumed run")
	await _give_up()
	check(not _is_stored(RUN_FILE), "the saved run is gone")
	var replayed: Dictionary = coven(["causeway", "replay", _path_of("causeway-last.coven")])
	check_equal(int(replayed["turns"]), left[0], "the turns that the recording replays")
	await click("Share")
	check("My Druid reached floor 1" in "".join(Notices.pending()), "the result is shared")
	Notices.clear()
	await click("Watch")
	await reach(&"causeway")
	check(_run().is_watched(), "the run is being watched")
	await tap(KEY_P)
	await click("Leave")
	await reach(&"causeway-end")
	await tap(KEY_ESCAPE)
	await reach(&"causeway-title")

	await _open("causeway-setup")
	var plan: Dictionary = {"class": "druid", "difficulty": "hard", "heat": "0"}
	check_equal(game.screen.facts()["plan"], plan, "the remembered plan")
	check_equal(game.causeway.past_runs().size(), 1, "the number of past runs")


func test_causeway_saves_by_itself_and_a_death_leaves_a_ghost() -> void:
	var frail: String = "--set=causeway/hero.effects.0.value=1"
	await _open_afresh("causeway-title", [frail])
	await _set_out("NewRun", [])
	await tap(KEY_BACKSPACE)
	await _until(_is_stored.bind(RUN_FILE))
	var run: CausewayRun = _run()
	for turn: int in MOST_FRAMES:
		run.choose(0)
		run.act(["hard_drop", "nudge_left", "up", "right", "nudge_right", "left"][turn % 6])
	await _until(func() -> bool: return game.screen is CausewayEnd)
	check_equal(game.screen.facts()["ending"], "died", "the ending")
	check_equal(game.causeway.ghosts().size(), 1, "the number of ghosts")
	check_equal(game.causeway.records()["deepest_floor"], 0, "the record after a modded run")


func test_causeway_daily_is_one_attempt() -> void:
	await _open_afresh("causeway-title")
	await _set_out("Daily", ["cairnwright"])
	await tap(KEY_P)
	await _give_up()
	await _open("causeway-title")
	await click("Daily")
	await door.frames(30)
	check_equal(game.screen.screen_name, &"causeway-title", "the screen after a second try")
	var share: String = "".join(Notices.pending())
	check(Time.get_date_string_from_system(true) in share, "today's result is shared: " + share)
	check(share.ends_with("Streak: 1"), "the streak has begun")
	Notices.clear()


func test_causeway_damaged_run_is_kept_and_reported() -> void:
	await _open_afresh("causeway-title")
	var file: FileAccess = FileAccess.open(RUN_FILE, FileAccess.WRITE)
	file.store_string("not a run")
	file.close()
	await _open("causeway-title")
	check("saved Causeway run is damaged" in "".join(Notices.pending()), "the player is told")
	check(_is_stored(RUN_FILE + ".damaged-1"), "the file is kept")
	check(game.causeway.unfinished().is_empty(), "there is nothing to continue")
	Notices.clear()


func test_causeway_codex_tells_only_of_what_is_met_and_depth_earns_the_antlers() -> void:
	await _open_afresh("causeway-title")
	game.profile = Profile.scratch(game.content)
	check(game.profile.lock_on(CausewayScreen.PRIZE) != "", "the antlers are locked at first")
	(game.screen as CausewayTitle).borrow_annals()
	await click("Codex")
	await reach(&"causeway-codex")
	var seen: Dictionary[bool, bool] = {}
	for entry: Dictionary in game.causeway.codex():
		control(entry["id"]).grab_focus()
		var is_told: bool = game.screen.facts()["lore"] == entry.get("text")
		check_equal(is_told, entry["is_met"], "whether the codex tells of " + entry["id"])
		seen[is_told] = true
	check_equal(seen.size(), 2, "the kinds of page seen")
	game.cut_to(&"causeway-end")
	check_equal(game.profile.lock_on(CausewayScreen.PRIZE), "", "the lock on the antlers")


func _open_afresh(screen_name: String, switches: PackedStringArray = []) -> void:
	await finish()
	Storage.finish()
	for file: String in DirAccess.get_files_at("user://"):
		if file.begins_with("causeway"):
			DirAccess.remove_absolute("user://" + file)
	await _open(screen_name, switches)


func _open(screen_name: String, switches: PackedStringArray = []) -> void:
	await launch(switches + PackedStringArray(["--screen=" + screen_name, "--seed=7"]))
	RenderingServer.render_loop_enabled = false


func _set_out(way: String, picks: Array[String]) -> void:
	await click(way)
	await reach(&"causeway-setup")
	for pick: String in picks:
		await click(pick)
	await click("Start")
	await reach(&"causeway")
	await _take_the_curse()


func _take_the_curse() -> void:
	await _until(func() -> bool: return not game.screen.facts()["dialog"].is_empty())
	await tap(KEY_ENTER)


func _give_up() -> void:
	for _time: int in 2:
		await click("GiveUp")
	await reach(&"causeway-end")
	await get_tree().create_timer(CausewayEnd.SECONDS_OF_DEAFNESS).timeout


func _run() -> CausewayRun:
	return (game.screen as CausewayPlay).run


func _state() -> Array:
	return [_run().hero()["turns"], _run().hero(), _run().piece(), _run().tiles(), _run().tick()]


func _is_stored(path: String) -> bool:
	Storage.finish()
	return FileAccess.file_exists(path)


func _path_of(file: String) -> String:
	return OS.get_user_data_dir().path_join(file)


func _until(is_so: Callable) -> void:
	for _frame: int in MOST_FRAMES:
		if is_so.call():
			return
		await door.frames(1)
	check(false, "the wait ends, on " + game.screen.screen_name)
