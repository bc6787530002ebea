extends ShelfTrial
## Causeway from the shelf to its end screen: starting, saving, resuming and what is kept.


func test_causeway_newcomer_is_playing_at_the_first_press() -> void:
	await open_afresh("shelf")
	await click("Causeway")
	await reach(&"causeway-title")
	await press(JOY_BUTTON_A)
	await reach(&"causeway")
	await take_the_curse()
	check(played_run().lesson(Device.last_used) != null, "the tutorial has begun")
	await tap(KEY_P)
	await click("Skip")
	await tap(KEY_P)
	await click("Leave")
	await reach(&"causeway-title")
	await reopen("causeway-title")
	await plan("NewRun")
	await answer(true)
	await take_the_curse()
	check(played_run().lesson(Device.last_used) == null, "a skipped tutorial stays skipped")


func test_causeway_run_is_planned_saved_resumed_ended_and_watched() -> void:
	await open_afresh("causeway-title")
	await set_out("NewRun", ["druid", "hard"])
	await tap(KEY_BACKSPACE)
	for code: Key in [KEY_D, KEY_J, KEY_K, KEY_P]:
		await tap(code)
	var left: Array = run_state()
	await click("Leave")
	await reach(&"causeway-title")

	await reopen("causeway-title")
	check_equal(harness.state()["about"], "Druid, Hard\nFloor 1", "the saved run")
	await tap(KEY_ENTER)
	await reach(&"causeway")
	check_equal(run_state(), left, "the resumed run")
	await give_up()
	check(not is_stored(RUN_FILE), "the saved run is gone")
	var replayed: Dictionary = coven(["causeway", "replay", _path_of("causeway-last.coven")])
	check_equal(int(replayed["turns"]), left[0]["turns"], "the turns that the recording replays")
	await click("Share")
	check("My Druid reached floor 1" in "".join(Notices.pending()), "the result is shared")
	Notices.clear()
	await click("Watch")
	await reach(&"causeway")
	check(played_run().is_watched(), "the run is being watched")
	await tap(KEY_P)
	await click("Leave")
	await reach(&"causeway-end")
	await tap(KEY_ESCAPE)
	await reach(&"causeway-title")

	await reopen("causeway-setup")
	var plan: Dictionary = {"class": "druid", "difficulty": "hard", "heat": "0"}
	check_equal(harness.state()["plan"], plan, "the remembered plan")
	check_equal(annals.past_runs().size(), 1, "the number of past runs")


func test_causeway_saves_by_itself_and_a_death_leaves_a_ghost() -> void:
	var frail: String = "--set=causeway/hero.effects.0.value=1"
	await open_afresh("causeway-title", [frail])
	await set_out("NewRun", [])
	await tap(KEY_BACKSPACE)
	await until(is_stored.bind(RUN_FILE))
	var run: CausewayRun = played_run()
	for turn: int in MOST_FRAMES:
		run.choose(0)
		var action: String = ["hard_drop", "nudge_left", "up", "right", "nudge_right", "left"][
			turn % 6
		]
		run.act(CausewayButtons.INPUTS[action])
	await until(func() -> bool: return game.screen is CausewayEnd)
	check_equal(harness.state()["ending"], "died", "the ending")
	check_equal(annals.ghosts().size(), 1, "the number of ghosts")
	check_equal(annals.records().deepest_floor, 0, "the record after a modded run")


func test_causeway_daily_is_one_attempt() -> void:
	await open_afresh("causeway-title")
	await set_out("Daily", ["cairnwright"])
	await tap(KEY_P)
	await give_up()
	await tap(KEY_ESCAPE)
	await reach(&"causeway-title")
	await reopen("causeway-title")
	await click("Daily")
	await harness.frames(30)
	check_equal(game.screen.screen_name, &"causeway-title", "the screen after a second try")
	var share: String = "".join(Notices.pending())
	var today: String = Time.get_date_string_from_unix_time(Shelves.clock.call())
	check(today in share, "today's result is shared: " + share)
	check(share.ends_with("Streak: 1"), "the streak has begun")
	Notices.clear()


func test_causeway_damaged_run_is_kept_and_reported() -> void:
	await open_afresh("causeway-title")
	var file: FileAccess = FileAccess.open(RUN_FILE, FileAccess.WRITE)
	file.store_string("not a run")
	file.close()
	await reopen("causeway-title")
	check("saved Causeway run is damaged" in "".join(Notices.pending()), "the player is told")
	check(is_stored(RUN_FILE + ".damaged-1"), "the file is kept")
	check(annals.unfinished(CausewayAnnals.SLOT_RUN) == null, "there is nothing to continue")
	Notices.clear()


func test_causeway_codex_tells_only_of_what_is_met_and_depth_earns_the_antlers() -> void:
	await open_afresh("causeway-title")
	check(lock_on_prize_of(&"causeway") != "", "the antlers are locked at first")
	CausewayPoses.borrow_annals(game)
	await harness.frames(2)
	await click("Codex")
	await reach(&"causeway-codex")
	var seen: Dictionary[bool, bool] = {}
	for entry: CausewayPageInfo in annals.codex().pages:
		control(entry.id).grab_focus()
		var is_told: bool = harness.state()["lore"] == entry.text
		check_equal(is_told, entry.is_met, "whether the codex tells of " + entry.id)
		seen[is_told] = true
	check_equal(seen.size(), 2, "the kinds of page seen")
	game.cut_to(&"causeway-end")
	check_equal(lock_on_prize_of(&"causeway"), "", "the lock on the antlers")


func _path_of(file: String) -> String:
	return OS.get_user_data_dir().path_join(file)
