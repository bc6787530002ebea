extends ShelfTrial
## No game of Pawn Run or fidchell is lost to a reload, or replaced unasked.

const RELEASE: Dictionary = {"shelf.coven": "res://tests/fixtures/releases/9677b1c/shelf.coven"}
const OWN_LEVELS: String = """{"levels": {
	"1": {"size": 5, "pieces": [{"type": "pawn", "x": 1, "y": 2}]},
	"2": {"size": 5, "pieces": [{"type": "pawn", "x": 1, "y": 5}, {"type": "rook", "x": 5, "y": 3}]}
}}"""


func test_shelf_keeps_a_level_of_pawn_run_its_hint_and_its_result() -> void:
	await open_afresh("pawn-run")
	await _tap_all([KEY_W, KEY_H, KEY_W])
	await _return_to_pawn_run()
	check_equal([facts()["level"], facts()["moves"]], [1, 2], "the level after a reload")
	await tap(KEY_ESCAPE)
	await reach(&"pawn-levels")
	await tap(KEY_ENTER)
	await reach(&"pawn-run")
	await _tap_all([KEY_W, KEY_W])
	await _return_to_pawn_run()
	check(facts()["won"] and control("Result") != null, "the result shows after a reload")
	await tap(KEY_ESCAPE)
	await reach(&"pawn-levels")
	check_equal(facts()["levels"][0]["stars"], 2, "the stars of a hinted win")
	await tap(KEY_ENTER)
	await reach(&"pawn-run")
	check_equal(facts()["moves"], 0, "the moves of a level that is chosen again")


func test_shelf_keeps_the_daily_puzzle_under_way() -> void:
	await open_afresh("pawn-levels")
	await click("Daily")
	await until(func() -> bool: return game.screen is PawnRunScreen)
	await _tap_all([KEY_H, KEY_ENTER, KEY_H, KEY_ENTER])
	var left: Array = _position()
	check_equal(facts()["moves"], 2, "the moves made")
	await _return_to_pawn_run()
	check_equal(_position(), left, "the puzzle after a reload")


func test_shelf_keeps_a_level_file_with_its_stars_and_a_lost_level() -> void:
	await open_afresh("pawn-levels")
	(game.screen as PawnLevels).open_file(OWN_LEVELS.to_utf8_buffer())
	await tap(KEY_ENTER)
	await reach(&"pawn-run")
	await _tap_all([KEY_W, KEY_ENTER])
	await until(func() -> bool: return facts()["level"] == 2)
	await _tap_all([KEY_W, KEY_W])
	await _return_to_pawn_run()
	check(
		facts()["lost"] and str(facts()["status"]).begins_with("A rook"), "the loss is shown again"
	)
	await reopen("pawn-levels")
	check_equal(facts()["levels"][0]["stars"], 0, "the stars of the game's own first level")
	await click("Own")
	check_equal(facts()["levels"][0]["stars"], 3, "the stars of the file's first level")


func test_shelf_gives_a_prize_before_the_winning_move_has_been_shown() -> void:
	await open_afresh("shelf")
	var book: PawnBook = PawnBook.shipped(progress)
	for number: int in range(1, BoardProgress.LEVELS_FOR_PRIZE + 1):
		var run: PawnRun = book.begin(number)
		while not run.is_won():
			run.step(PawnPoses.next_step_of(run))
		if number == BoardProgress.LEVELS_FOR_PRIZE:
			check(lock_on_prize_of(&"pawn-run") != "", "the hat is still locked")
			game.cut_to(&"pawn-run")
	await reopen("bedroom")
	check_equal(lock_on_prize_of(&"pawn-run"), "", "the lock on the hat")


func test_shelf_of_release_9677b1c_plays_on_and_asks_before_a_new_game() -> void:
	await open_afresh("pawn-levels", [], RELEASE)
	var stars: Array = (facts()["levels"] as Array).map(
		func(level: Dictionary) -> int: return level["stars"]
	)
	check_equal([stars.slice(0, 4), facts()["skin"]], [[3, 2, 2, 0], "frog"], "the stars and skin")
	await reopen("fidchell")
	check_equal([facts()["plies"], facts()["side"]], [3, "king"], "the game")
	for is_yes: bool in [false, true]:
		await tap(KEY_R)
		await click("Friend")
		await click("Begin")
		await answer(is_yes)
		check_equal(facts()["plies"], 0 if is_yes else 3, "the moves after the answer")
	await reopen("fidchell")
	await tap(KEY_Z)
	check_equal([facts()["plies"], facts()["side"]], [3, "king"], "the game after Undo")


func test_shelf_shows_how_fidchell_ended_after_a_reload() -> void:
	await open_afresh("fidchell")
	var table: Fidchell = (game.screen as FidchellScreen).table
	table.begin(true, true, 0)
	while not table.state().is_over:
		var move: FidchellMove = table.state().moves[0]
		table.play(move.from, move.to)
	await reopen("fidchell")
	check(control("Result") != null and not facts()["choosing"], "the result is showing")
	await tap(KEY_ENTER)
	await click("Begin")
	check(not is_asked() and not facts()["ending"], "a finished game gives way unasked")


func test_shelf_panic_in_a_board_game_leaves_its_save_and_a_recording_that_replays() -> void:
	await open_afresh("pawn-run")
	await _tap_all([KEY_W, KEY_W])
	BoardStaging.panic_in_pawn_run((game.screen as PawnRunScreen).run)
	await reach(&"shelf-recovery")
	var path: String = OS.get_user_data_dir().path_join("pawn-levels-panic")
	FileAccess.open(path, FileAccess.WRITE).store_buffer((game.screen as ShelfRecovery).recording)
	check_equal(int(coven(["shelf", "replay", path])["inputs"]), 2, "the inputs recorded")
	await reopen("shelf")
	await tap(KEY_ENTER)
	await reach(&"pawn-levels")
	await tap(KEY_ENTER)
	await reach(&"pawn-run")
	check_equal(facts()["moves"], 2, "the moves that are kept")
	await reopen("fidchell")
	var table: Fidchell = (game.screen as FidchellScreen).table
	table.begin(false, false, 0)
	check(table.play(table.state().moves[0].from, table.state().moves[0].to), "she moves")
	BoardStaging.panic_in_fidchell(table)
	await reach(&"shelf-recovery")
	check_equal(facts()["fault"], "a planted panic", "what the screen says")
	await tap(KEY_ENTER)
	await reach(&"shelf")
	await reopen("fidchell")
	check_equal(facts()["plies"], 0, "the moves left for the computer to panic over")


func test_shelf_poses_touch_none_of_her_files() -> void:
	await open_afresh("shelf", [], RELEASE)
	var before: Dictionary = stored()
	PawnPoses.borrow_progress(game, BoardProgress.LEVELS_FOR_PRIZE)
	for screen_name: StringName in [&"shelf", &"pawn-run", &"fidchell"]:
		game.cut_to(screen_name)
		await harness.pose()
	check(stored() == before, "her files are as they were")


func _tap_all(codes: Array[Key]) -> void:
	for code: Key in codes:
		await _settle()
		await tap(code)
	await _settle()


func _settle() -> void:
	await until(func() -> bool: return not facts().get("busy", false))


func _return_to_pawn_run() -> void:
	await reopen("shelf")
	await tap(KEY_ENTER)
	await reach(&"pawn-run")
	await _settle()


func _position() -> Array:
	var run: PawnRun = (game.screen as PawnRunScreen).run
	return ScreenProbe.plain([run.puzzle(), run.moves(), run.pawn(), run.enemies()])
