extends NightTrial
## No way into a night replaces a saved one unasked, and a link lasts for one night.

const RECORDING: String = "user://a bot's night"


func test_each_way_into_a_new_night_asks_before_replacing_the_saved_one() -> void:
	await begin_party()
	var saved: Array = [harness.state()["fingerprint"]]
	await go_to_bed()
	for button: String in ["Again", "Retry"]:
		await click(button)
		await answer(false)
	await launch(["--seed=8", "--difficulty=fierce"])
	await click("Start")
	await answer(false)
	await click("Plan")
	await click("Go")
	await answer(false)
	await launch(["--screen=night"])
	await answer(false)
	await harness.frames(90)
	check_equal(harness.state()["screen"], &"bedroom", "the screen")
	check_equal(saved_fingerprints(), saved, "the saved nights")


func test_the_focus_comes_back_from_a_question_that_is_answered_early_in_a_frame() -> void:
	await begin_party()
	await go_to_bed()
	await click("Again")
	await harness.frames(2)
	await get_tree().process_frame
	Question.current.answered.emit(false)
	await harness.frames(2)
	check_equal(harness.state()["focus"], &"Again", "the focus")


func test_a_replaced_night_can_be_brought_back() -> void:
	await begin_party()
	var first: String = harness.state()["fingerprint"]
	await launch([])
	await click("Start")
	await answer(true)
	await reach(&"night")
	check_equal(saved_fingerprints(), [first], "the saved night, while she is at the decks")
	await leave_decks()
	var second: String = harness.state()["fingerprint"]

	await launch(["--screen=settings"])
	((game.screen as SettingsScreen).pages.get_node(^"Files") as Control).show()
	await harness.frames(3)
	(control("Kept").get_child(0) as DeedRow).control.grab_focus()
	await tap(KEY_ENTER)
	await answer(true)
	await reach(&"bedroom")
	check_equal(saved_fingerprints(), [first], "the saved night")
	check_equal(SavedNight.replaced(game.content).map(fingerprint_of), [second], "the one kept")


func test_the_daily_and_a_take_over_have_slots_of_their_own() -> void:
	await begin_party()
	var saved: Array = [harness.state()["fingerprint"]]
	await launch([])
	await click("Daily")
	await reach(&"night")
	await leave_decks()
	saved.push_front(harness.state()["fingerprint"])
	await _take_over()
	await leave_decks()
	saved.push_front(harness.state()["fingerprint"])
	await launch([])
	check_equal(saved_fingerprints(), saved, "the saved nights")

	await click("Daily")
	await answer(false)
	await click("ContinueSecond")
	await reach(&"night")
	check_equal(harness.state()["fingerprint"], saved[1], "the daily night resumed")
	await _take_over(true)
	await lose()
	await go_to_bed()
	await tap(KEY_ESCAPE)
	await reach(&"bedroom")
	check_equal(saved_fingerprints(), saved.slice(1), "the saved nights after losing a take-over")


func test_a_bots_night_or_a_staged_one_touches_none_of_her_files() -> void:
	await begin_party()
	await launch([])
	await finish()
	var before: Dictionary = stored_files()
	for switch: String in ["--bot=idle", "--wave=2", "--arena=wolf*2,beetle*2"]:
		await launch(["--seed=7", switch])
		await leave_decks()
		await advance(40_000)
		await harness.frames(130)
		await go_to_bed()
		await launch([])
		check(harness.stage("forest", "7"), "a scene is staged")
		await harness.frames(130)
		await finish()
		check_equal(stored_files(), before, "her files after " + switch)
	await launch(["--seed=7", "--bot=idle", "--panic=10"])
	await reach(&"recovery")
	check(not (game.screen as Recovery).night.recording_of_fault().is_empty(), "it can be exported")
	check_equal(stored_files(), before, "her files after a bot's panic")


func test_a_link_shows_that_it_waits_behind_a_saved_night() -> void:
	await begin_party()
	await launch([])
	check(not game.screen.get_node(^"%Invitation").visible, "there is no invitation without one")
	await launch(["--seed=8", "--difficulty=fierce"])
	check((control("Invited") as Label).text.ends_with("Seed 8"), "the bedroom names its seed")
	await launch(["--screen=night", "--seed=8"])
	var asked: String = Question.current.get_node(^"%Text").text
	check(asked.begins_with("A link invites you to a night on seed 8"), "so does the question")
	await answer(false)


func test_continue_has_her_in_what_she_now_wears() -> void:
	await begin_party()
	var before: String = NightStaging.outfit_json(seat())
	await launch([])
	game.profile.roll_outfit(5)
	check(game.profile.outfit_json() != before, "she has changed")
	await click("Continue")
	await reach(&"night")
	check_equal(NightStaging.outfit_json(seat()), game.profile.outfit_json(), "what she wears")


func test_a_recording_that_is_dropped_on_the_bedroom_is_watched() -> void:
	var path: String = ProjectSettings.globalize_path(RECORDING)
	coven(["run", "--seed=7", "--bot=skilled", "--waves=1", "--record", path])
	await launch(["--screen=bestiary"])
	get_window().files_dropped.emit([path])
	check(was_told("Drop a recording on the bedroom"), "another screen says where it goes")
	game.cut_to(&"bedroom")
	for _twice: int in 2:
		get_window().files_dropped.emit([path])
	await reach(&"viewer")
	await tap(KEY_ESCAPE)
	await reach(&"bedroom")
	DirAccess.remove_absolute(path)


func test_a_link_lasts_for_one_night() -> void:
	await launch(["--seed=7", "--bot=idle", "--weather=snow"])
	await go_to_bed()
	await click("Bedroom")
	await reach(&"bedroom")
	await click("Daily")
	await reach(&"night")
	var daily: Night = game.night_screen.night
	check(daily.is_fair() and not Seat.own_in(daily).is_played_by_bot(), "the daily night is hers")

	await start_afresh(["--seed=7", "--difficulty=fierce"])
	for difficulty: String in ["fierce", "standard"]:
		await click("Start")
		await reach(&"night")
		check_equal(seat().choices().difficulty(), difficulty, "the difficulty")
		check_equal(game.night_screen.night.seed() == "7", difficulty == "fierce", "its seed is 7")
		game.cut_to(&"bedroom")
		await harness.frames(2)


func test_a_link_with_a_mistake_opens_the_bedroom_with_a_notice() -> void:
	var links: Dictionary[String, String] = {
		"?dev&seed=7&spell=bomb&heat=2).": "heat=2).",
		"?dev&buff=nonesuch": "nonesuch",
		"?dev&screen=attic": "attic",
		"?dev&set=witch.blink.distance%3Dfar": "far",
	}
	for link: String in links:
		await finish()
		game = GAME.instantiate()
		game.switches = Switches.from_query(link)
		add_child(game)
		harness = Harness.of(game)
		check_equal(harness.state()["screen"], &"bedroom", "the screen for " + link)
		check(was_told(links[link]), "%s is named in %s" % [links[link], Notices.pending()])
		Notices.clear()


func test_a_phones_back_button_pauses_and_goes_back_and_does_not_quit() -> void:
	await begin_party()
	check(not get_tree().quit_on_go_back, "the engine does not quit by itself")
	await _go_back()
	check(harness.state()["paused"], "it pauses the night")
	await click("Settings")
	await reach(&"settings")
	await _go_back()
	await reach(&"night")
	await _go_back()
	check(not harness.state()["paused"], "it goes back to the party")
	await launch([])
	await click("Plan")
	await click("Go")
	await _go_back()
	check(not is_instance_valid(Question.current), "it answers a question")
	await _go_back()
	check(control("Start") != null, "it closes the plan")


func _go_back() -> void:
	get_window().go_back_requested.emit()
	await harness.frames(3)


func _take_over(replaces_one: bool = false) -> void:
	var path: String = ProjectSettings.globalize_path(RECORDING)
	coven(["run", "--seed=3", "--bot=idle", "--steps=300", "--record", path])
	await launch(["--replay=" + path])
	await click("TakeOver")
	if replaces_one:
		await answer(true)
	await reach(&"night")
	if replaces_one:
		await leave_decks()
