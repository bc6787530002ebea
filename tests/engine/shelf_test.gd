extends ShelfTrial
## The shelf's games, played with keys, mouse, pad and touch.

const OWN_LEVELS: String = """{"levels": {
	"1": {"size": 12, "pieces": []},
	"2": {"size": 5, "name": "[b]Mine", "pieces": [
		{"type": "pawn", "x": 1, "y": 5}, {"type": "Dragon", "x": 2, "y": 2},
		{"type": "Knight", "x": 2, "y": 4}, {"type": "Rook", "x": 5, "y": 2}
	]}
}}"""


func test_pawn_run_is_won_by_keys_and_stars_and_skin_are_kept() -> void:
	await open_afresh("shelf")
	await tap(KEY_ENTER)
	await _until_on(&"pawn-levels")
	check_equal(_open_levels(), 1, "the number of open levels")
	await _click_on(game.screen.find_child("Frog", true, false))
	await _click_on(game.screen.get_node("%Levels").get_child(0))
	await _until_on(&"pawn-run")
	await tap(KEY_Q)
	check_equal(facts()["moves"], 0, "the count after an illegal step")
	await tap(KEY_UP)
	await tap(KEY_ENTER)
	# These come while the pawn is still travelling.
	for _step: int in 3:
		await tap(KEY_W)
	await _until_settled()
	check(facts()["won"] and facts()["moves"] == facts()["par"], "level 1 is won at its par")
	await tap(KEY_ENTER)
	await until(func() -> bool: return facts()["level"] == 2)
	await reopen("pawn-levels")
	check_equal(_open_levels(), 2, "the number of open levels after a restart")
	check_equal(facts()["levels"][0]["stars"], 3, "level 1's stars")
	check_equal(facts()["skin"], "frog", "the skin")


func test_pawn_run_hints_on_a_pad_clear_twelve_levels_and_earn_the_hat() -> void:
	await open_afresh("pawn-run")
	Engine.time_scale = 4.0
	for level: int in range(1, BoardProgress.LEVELS_FOR_PRIZE + 1):
		check(lock_on_prize_of(&"pawn-run") != "", "the hat is still locked")
		await _follow_hints()
		await press(JOY_BUTTON_A)
		await until(func() -> bool: return facts()["level"] == level + 1)
	Engine.time_scale = 1.0
	check_equal(lock_on_prize_of(&"pawn-run"), "", "the lock on the hat")
	check_equal(PawnBook.shipped(progress).levels()[0].stars, 2, "hinted stars")


func test_pawn_run_solving_the_daily_puzzle_begins_a_streak() -> void:
	await open_afresh("pawn-levels")
	await _click_on(game.screen.get_node("%Daily"))
	await until(func() -> bool: return game.screen is PawnRunScreen)
	await _follow_hints()
	check_equal(progress.streak(), 1, "the streak")
	check_equal(PawnBook.shipped(progress).cleared(), 0, "the count of levels cleared")


func test_pawn_run_plays_a_dropped_file_by_touch_without_its_bad_parts() -> void:
	await open_afresh("pawn-levels")
	var path: String = OS.get_user_data_dir().path_join("own-levels.json")
	FileAccess.open(path, FileAccess.WRITE).store_string(OWN_LEVELS)
	get_window().files_dropped.emit(PackedStringArray([path]))
	await harness.frames(2)
	check(str(facts()["faults"]).contains("level 1: expected a size"), "the bad level is named")
	check(
		str(facts()["faults"]).contains("level 2: piece 2: unknown type"), "the bad piece is named"
	)
	await tap(KEY_ENTER)
	await _until_on(&"pawn-run")
	check_equal(facts()["status"], "This level cannot be won.", "the status")
	for cell: Vector2i in [Vector2i(1, 3), Vector2i(1, 2), Vector2i(1, 1)]:
		await _touch(cell)
	await _until_settled()
	check(
		facts()["lost"] and str(facts()["status"]).begins_with("A rook"), "the rook takes the pawn"
	)
	await tap(KEY_Z)
	check(not facts()["lost"] and facts()["moves"] == 2, "undo takes the last move back")
	await tap(KEY_R)
	check_equal(facts()["moves"], 0, "the count after a restart")


func test_fidchell_is_finished_by_two_players_with_mouse_and_touch() -> void:
	await open_afresh("fidchell")
	await _click_on(game.screen.find_child("Friend", true, false))
	await _click_on(game.screen.find_child("Begin", true, false))
	await _touch(Vector2i(3, 5))
	check_equal(_board().marks.moves.size(), 6, "the number of moves shown")
	await _touch(Vector2i(4, 5))
	for move: String in ["c4c2", "e2f2", "d4c4", "f2e2", "c4c7", "e2f2", "c7a7"]:
		await _drag(_cell(move.left(2)), _cell(move.right(2)))
	await _until_settled()
	check_equal([facts()["ending"], facts()["winner"]], ["escaped", "king"], "the result")
	check(not progress.has_fidchell_prize(), "beating a friend earns nothing")
	await tap(KEY_Z)
	check_equal([facts()["ending"], facts()["plies"]], ["", 7], "the game after an undo")


func test_fidchell_answers_a_pad_and_the_game_is_kept() -> void:
	await open_afresh("fidchell")
	for choice: String in ["Raiders", "Hard", "Begin"]:
		await _click_on(game.screen.find_child(choice, true, false))
	await _steer_to(_cell("d2"))
	await _steer_to(_cell("e2"))
	await _until_settled()
	check_equal(facts()["plies"], 2, "the number of plies")
	await reopen("fidchell")
	check_equal([facts()["plies"], facts()["strength"]], [2, 2], "the game after a restart")
	await press(JOY_BUTTON_X)
	check_equal(facts()["plies"], 0, "the number of plies after an undo")


func test_fidchell_won_against_the_fair_computer_earns_the_spear() -> void:
	await open_afresh("fidchell")
	check(lock_on_prize_of(&"fidchell") != "", "the spear is locked at first")
	(game.screen as FidchellScreen).table = Fidchell.resume(progress, 1)
	for choice: String in ["King", "Fair", "Begin"]:
		await _click_on(game.screen.find_child(choice, true, false))
	# The hard computer advises, on a board of its own.
	var adviser: Fidchell = Fidchell.resume(
		BoardProgress.of(ShelfStore.scratch(game.content, Shelves.clock)), 1
	)
	adviser.begin(true, true, 2)
	await _until_settled()
	while not facts()["ending"]:
		adviser.play(facts()["last_move"]["from"], facts()["last_move"]["to"])
		var move: FidchellMove = null
		while move == null:
			move = adviser.think()
		adviser.play(move.from, move.to)
		await _drag(move.from, move.to)
		await _until_settled()
	check_equal(facts()["winner"], "king", "the winner")
	check_equal(lock_on_prize_of(&"fidchell"), "", "the lock on the spear")


func _board() -> Board:
	return game.screen.get("board")


func _open_levels() -> int:
	return (
		(facts()["levels"] as Array)
		. filter(func(level: Dictionary) -> bool: return level["is_open"])
		. size()
	)


func _cell(square: String) -> Vector2i:
	return Vector2i("abcdefg".find(square[0]), 7 - int(square[1]))


func _until_settled() -> void:
	await until(func() -> bool: return not facts().get("busy", false))


func _until_on(screen_name: StringName) -> void:
	await reach(screen_name)
	await _until_settled()


func _follow_hints() -> void:
	await _until_settled()
	for _move: int in facts()["par"]:
		for button: JoyButton in [JOY_BUTTON_Y, JOY_BUTTON_A]:
			await press(button)
			await _until_settled()
	check(facts()["won"], "the hints win level %d" % facts()["level"])


## Takes the cursor to a cell with the d-pad, and picks it.
func _steer_to(cell: Vector2i) -> void:
	var way: Vector2i = cell - _board().cursor
	for _step: int in absi(way.x):
		await press(JOY_BUTTON_DPAD_RIGHT if way.x > 0 else JOY_BUTTON_DPAD_LEFT)
	for _step: int in absi(way.y):
		await press(JOY_BUTTON_DPAD_DOWN if way.y > 0 else JOY_BUTTON_DPAD_UP)
	await press(JOY_BUTTON_A)


func _click_on(control: Control) -> void:
	await harness.frames(2)
	var point: Vector2 = get_window().get_final_transform() * control.get_global_rect().get_center()
	await _press_and_let_go(point, point)


func _drag(from: Vector2i, to: Vector2i) -> void:
	await _press_and_let_go(_board().point_of(from), _board().point_of(to))


func _press_and_let_go(from: Vector2, to: Vector2) -> void:
	mouse(MOUSE_BUTTON_LEFT, true, from)
	mouse(MOUSE_BUTTON_LEFT, false, to)
	await harness.frames(2)


func _touch(cell: Vector2i) -> void:
	for is_pressed: bool in [true, false]:
		finger(0, is_pressed, _board().point_of(cell))
	await harness.frames(2)
