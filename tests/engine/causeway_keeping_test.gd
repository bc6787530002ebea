extends ShelfTrial
## No run of Causeway is lost to a reload, a slip of the finger, a wrong clock or a missing mod.

const RELEASE: String = "res://tests/fixtures/releases/9677b1c/"
const STORED: String = "res://tests/fixtures/stored/"
const MOST_INPUTS: int = 20_000
const BARD: PackedStringArray = [
	(
		'--set=causeway/classes.bard={"name": "Bard", "text": "Sings.", "order": 4, "effects": [],'
		+ ' "ability": "rowan_fire", "takes_pact": true}'
	),
]

var _bot: CausewayStaging = CausewayStaging.new()


func test_causeway_keeps_floor_2_with_a_lesson_showing() -> void:
	await open_afresh("causeway-title")
	await click("Begin")
	await take_the_curse()
	_play_until(func(run: CausewayRun) -> bool: return run.hero().floor == 2)
	check(played_run().lesson(0) != null, "a lesson is showing")
	await _check_that_a_kill_loses_nothing()


func test_causeway_keeps_a_purchase_with_its_dialog_open_and_a_match() -> void:
	await open_afresh("causeway-title")
	await set_out("NewRun", ["story"])
	await tap(KEY_BACKSPACE)
	_play_until(_has_bought_and_is_still_asked)
	await tap(KEY_P)
	var left: Array = run_state()
	await click("Leave")
	await reach(&"causeway-title")
	await reopen("causeway-title")
	await _continue("Continue")
	check_equal(run_state(), left, "the run after Save and leave")
	await tap(KEY_P)
	await until(func() -> bool: return facts().get("dialog", {}) != {})
	_play_until(func(run: CausewayRun) -> bool: return run.fidchell() and run.fidchell().plies > 1)
	var played: Dictionary = ScreenProbe.plain(played_run().fidchell())
	await _check_that_a_kill_loses_nothing()
	check_equal(ScreenProbe.plain(played_run().fidchell()), played, "the match")


func test_causeway_asks_before_the_tutorial_replaces_a_run_and_then_teaches() -> void:
	await open_afresh("causeway-title")
	await set_out("NewRun", ["druid"])
	await tap(KEY_BACKSPACE)
	await _leave()
	var before: Dictionary = stored()
	await plan("Tutorial", ["cairnwright"])
	await answer(false)
	check(stored() == before, "declining changes no file")
	await click("Start")
	await answer(true)
	await take_the_curse()
	check(played_run().lesson(0) != null, "there are lessons")
	await _leave()
	await click("Undo")
	await answer(true)
	var classes: Array = [CausewayAnnals.SLOT_RUN, CausewayAnnals.SLOT_GIVEN_UP].map(_class_in)
	check_equal(classes, ["druid", "cairnwright"], "the runs after the undo")
	check_equal(annals.past_runs().size(), 1, "the number of past runs")


func test_causeway_drumming_cannot_give_up_and_giving_up_can_be_undone() -> void:
	await open_afresh("causeway-title")
	await set_out("NewRun")
	await tap(KEY_D)
	await tap(KEY_P)
	var left: Array = run_state()
	await click("GiveUp")
	for _press: int in 10:
		await click_at(Question.current.yes.get_global_rect().get_center())
		await tap(KEY_ENTER)
		await tap(KEY_P)
		await harness.frames(5)
	check(is_asked() and facts()["paused"], "drumming neither answers nor reaches the run")
	await answer(true)
	await reach_the_end()
	var ending: Dictionary = facts()
	await reopen("causeway-title")
	await reach_the_end()
	check_equal(facts(), ending, "the end screen after a reload")
	await click("Undo")
	await reach(&"causeway")
	check_equal(run_state(), left, "the run after the undo")
	check_equal(annals.past_runs().size(), 0, "the past runs")
	await give_up()
	await tap(KEY_ESCAPE)
	await reach(&"causeway-title")
	await reopen("causeway-title")
	check_equal(game.screen.screen_name, &"causeway-title", "the screen, once the end was left")
	check_equal(annals.records().runs, 1, "the number of runs")


func test_causeway_takes_a_links_seed_only_until_a_night_has_used_it() -> void:
	var seeds: Array[bool] = []
	for is_used: bool in [false, true]:
		await open_afresh("causeway-title")
		if is_used:
			game.nights.use_up_link()
		await click("Begin")
		await reach(&"causeway")
		await reopen("causeway-title")
		var file: String = ProjectSettings.globalize_path("user://causeway-run.coven")
		Storage.finish()
		seeds.append('"seed":"7"' in JSON.stringify(coven(["inspect", file])))
	check_equal(seeds, [true, false] as Array[bool], "which runs have the link's seed")


func test_causeway_run_that_has_ended_is_not_continued_after_a_kill_between_writes() -> void:
	await open_afresh("causeway-title")
	await set_out("NewRun")
	StoredFiles.store_all()
	var unfinished: PackedByteArray = stored()["causeway-run.coven"]
	_bot.play(played_run(), MOST_INPUTS)
	await until(func() -> bool: return game.screen.screen_name == &"causeway-end")
	Storage.stand_down()
	await finish()
	FileAccess.open("user://causeway-run.coven", FileAccess.WRITE).store_buffer(unfinished)
	Storage.take_over()
	await reopen("causeway-title")
	check(not "causeway-run.coven" in stored(), "its slot is emptied")


func test_causeway_and_the_shelf_are_read_afresh_after_another_copy_has_played() -> void:
	await open_afresh("pawn-levels")
	game.cut_to(&"causeway-title")
	game.get_node(^"%Handover").call(&"_stand_down")
	for file: String in ["causeway.coven", "shelf.coven"]:
		var bytes: PackedByteArray = FileAccess.get_file_as_bytes(RELEASE + file)
		FileAccess.open("user://" + file, FileAccess.WRITE).store_buffer(bytes)
	await tap(KEY_ENTER)
	await reach(&"bedroom")
	game.cut_to(&"causeway-title")
	check_equal(annals.ghosts().size(), 2, "the number of ghosts")
	game.cut_to(&"pawn-levels")
	check_equal(facts()["levels"][0]["stars"], 3, "the first level's stars")


func test_causeway_daily_has_a_slot_of_its_own() -> void:
	await open_afresh("causeway-title")
	await set_out("NewRun", ["druid"])
	await _leave()
	await set_out("Daily", ["cairnwright"])
	await _leave()
	await reopen("causeway-title")
	check_equal(_classes_kept(), ["druid", "cairnwright"], "the two runs")
	await _continue("ContinueDaily")
	await give_up()
	check_equal(_classes_kept(), ["druid", ""], "the runs after the daily")


func test_causeway_daily_that_an_earlier_release_saved_survives_a_new_run() -> void:
	var files: Dictionary = {"causeway-run.coven": STORED + "causeway-run-1-daily.coven"}
	await open_afresh("causeway-title", [], files)
	await set_out("NewRun", ["druid"])
	await reopen("causeway-title")
	check_equal(_classes_kept(), ["druid", "sunstayer"], "the two runs")
	await open_afresh("causeway-title", [], files)
	await _continue("ContinueDaily")
	await give_up()
	await reopen("causeway-title")
	check_equal(_classes_kept(), ["", ""], "the runs after it was given up")


func test_causeway_run_of_a_missing_class_is_kept_until_she_chooses() -> void:
	await open_afresh("causeway-title", BARD)
	await set_out("NewRun", ["bard"])
	await tap(KEY_D)
	await tap(KEY_P)
	var left: Array = run_state()
	var before: Dictionary = stored()
	await reopen("causeway-title")
	await click("Continue")
	check("bard" in (Question.current.get_node("%Text") as Label).text, "what is lacking is named")
	await answer(false)
	check(stored() == before, "declining changes no file")
	await plan("NewRun")
	await answer(true)
	await take_the_curse()
	check_equal(annals.past_runs().size(), 0, "the past runs that are shown without the mod")
	await reopen("causeway-title", BARD)
	check_equal(annals.past_runs()[0].hero, "Bard", "the past run with the mod")
	await click("Undo")
	await answer(true)
	await _continue("Continue")
	check_equal(run_state(), left, "the run with the mod")
	await reopen("causeway-title")
	await click("Continue")
	await answer(true)
	await reach(&"causeway")
	check_equal(played_run().hero().turns, left[0]["turns"], "the turn without the mod")


func test_causeway_staged_screens_touch_none_of_her_files() -> void:
	await open_afresh("causeway-title")
	await set_out("NewRun")
	await _leave()
	var before: Dictionary = stored()
	await reopen("causeway")
	await tap(KEY_P)
	await give_up()
	await tap(KEY_ESCAPE)
	await reach(&"causeway-title")
	check(_class_in(CausewayAnnals.SLOT_RUN) != "", "her own run is offered afterwards")
	await reopen("duel")
	CausewayStaging.panic_in(played_run())
	await reach(&"causeway-recovery")
	check(stored() == before, "her files are as they were")
	check(lock_on_prize_of(&"causeway") != "", "the bot has earned her nothing")


func test_causeway_panic_in_her_run_is_stored_and_leaves_her_save() -> void:
	await open_afresh("causeway-title")
	await set_out("NewRun")
	CausewayStaging.panic_in(played_run())
	await reach(&"causeway-recovery")
	await reopen("causeway-title")
	check(not annals.recording_of_panic().is_empty(), "the recording is stored")
	check_equal(_class_in(CausewayAnnals.SLOT_RUN), "sunstayer", "the run to continue")


func test_causeway_files_of_release_9677b1c_play_on() -> void:
	var files: Dictionary = {}
	for file: String in ["causeway.coven", "causeway-run.coven", "causeway-last.coven"]:
		files[file] = RELEASE + file
	await open_afresh("causeway-title", [], files)
	check_equal(facts()["about"], "Druid, Story\nFloor 1", "the unfinished run")
	check(annals.watch() != null, "the last run can be watched")
	await _continue("Continue")
	check_equal([facts()["turns"], facts()["hp"]], [7, 71], "its turn and health")
	await tap(KEY_P)
	await tap(KEY_SPACE)
	await _check_that_a_kill_loses_nothing()
	check_equal(facts()["turns"], 8, "its turn after a wait and a reload")
	check_equal(annals.ghosts().size(), 2, "the number of ghosts")
	check_equal(Notices.pending(), [], "the notices")


func test_causeway_watches_as_much_of_a_run_as_todays_rules_still_play() -> void:
	await open_afresh("causeway-title")
	await set_out("NewRun", ["story"])
	_bot.play(played_run(), 400)
	await give_up()
	var packed: PackedByteArray = stored()["causeway-last.coven"]
	var json: String = (
		packed.decompress_dynamic(-1, FileAccess.COMPRESSION_GZIP).get_string_from_utf8()
	)
	# Its last fingerprint lacks a part, as if the rules had added one since.
	json = json.erase(json.rfind('"hero"') + 1).replace('"rules":1', '"rules":0')
	packed = json.to_utf8_buffer().compress(FileAccess.COMPRESSION_GZIP)
	FileAccess.open("user://causeway-last.coven", FileAccess.WRITE).store_buffer(packed)
	await reopen("causeway-records")
	await click("Watch")
	await reach(&"causeway")
	check("Only its first" in "".join(Notices.pending()), "she is told how much of it plays")
	Notices.clear()


func _has_bought_and_is_still_asked(run: CausewayRun) -> bool:
	var choices: Array = run.dialog().choices if run.dialog() else []
	var bought: int = choices.find_custom(
		func(choice: CausewayChoiceInfo) -> bool: return choice.price and choice.is_allowed
	)
	if bought < 0 or run.place() != CausewayRun.PLACE_WAYSTATION:
		return false
	var gold: int = run.hero().gold
	run.choose(bought)
	return run.hero().gold < gold and run.dialog() != null


## Has the bot play, and holds the run where `is_there`.
func _play_until(is_there: Callable) -> void:
	(game.screen as CausewayPlay).is_held = true
	for _input: int in MOST_INPUTS:
		if is_there.call(played_run()):
			return
		_bot.play(played_run(), 1)
	check(false, "the bot gets there, and not to %s" % facts())


func _check_that_a_kill_loses_nothing() -> void:
	(game.screen as CausewayPlay).is_held = true
	await get_tree().create_timer(5.0).timeout
	var left: Array = run_state()
	await reopen("causeway-title")
	await _continue("Continue")
	check_equal(run_state(), left, "the run after a kill")


func _continue(button: String) -> void:
	await click(button)
	await reach(&"causeway")


func _leave() -> void:
	await tap(KEY_P)
	await click("Leave")
	await reach(&"causeway-title")


func _class_in(slot: int) -> String:
	return annals.unfinished(slot).run.class_id if annals.unfinished(slot) else ""


func _classes_kept() -> Array:
	return [CausewayAnnals.SLOT_RUN, CausewayAnnals.SLOT_DAILY].map(_class_in)
