extends Tour
## A run of Causeway, played with keys, pad, mouse and touch.

const MOST_FRAMES: int = 900
const UPRIGHT: Vector2i = Vector2i(390, 844)
const WINDOWS: Array[Vector2i] = [
	Vector2i(1024, 768), Vector2i(1280, 720), Vector2i(3440, 1440), Vector2i(844, 390), UPRIGHT
]

var _play: CausewayPlay


func test_causeway_keys_step_steer_hold_drop_and_pause() -> void:
	await _begin("start")
	var start: Dictionary = _facts()
	await tap(KEY_D)
	await tap(KEY_DOWN)
	check_equal(_facts()["cell"], start["cell"] + Vector2i.ONE, "the hero's cell")
	await tap(KEY_J)
	check_equal(_corner(), start["piece"]["corner"] + Vector2i(-1, 3), "the piece's corner")
	await tap(KEY_H)
	check(not _play.run.held_shape().is_empty(), "a shape is held")
	var tiles: int = _play.run.tiles().size()
	await tap(KEY_K)
	check(_play.run.tiles().size() > tiles, "the stone has landed")
	await tap(KEY_P)
	await _check_that_time_stands_still("the pause")
	await tap(KEY_ESCAPE)
	await tap(KEY_C)
	check(_facts()["sheet"] and not _facts()["paused"], "the sheet is open")
	await tap(KEY_M)
	check_equal(Settings.master_volume, 0.0, "the volume once muted")
	await tap(KEY_M)
	check_equal(Settings.master_volume, 1.0, "the volume once unmuted")


func test_causeway_repeats_a_held_wait_but_not_a_held_drop() -> void:
	await _begin("start")
	var turns: int = _facts()["turns"]
	await _hold(KEY_SPACE, 0.15)
	check_equal(_facts()["turns"] - turns, 1, "the turns of a short press")
	await _hold(KEY_SPACE, 0.5)
	check_equal(_facts()["turns"] - turns, 5, "the turns after a half second's hold")
	await _hold(KEY_K, 0.5)
	check_equal(_facts()["turns"] - turns, 6, "the turns after a held drop")


func test_causeway_pad_steps_inspects_and_pauses_when_unplugged() -> void:
	await _begin("start")
	var start: Dictionary = _facts()
	for lean: float in [0.3, 0.6, 0.7, 0.0]:
		await tilt(JOY_AXIS_LEFT_X, lean)
	check_equal(_facts()["cell"], start["cell"] + Vector2i.RIGHT, "the cell after a wobbly tilt")
	await press(JOY_BUTTON_RIGHT_SHOULDER)
	check_equal(_corner().x, start["piece"]["corner"].x + 1, "the piece's column")
	await press(JOY_BUTTON_LEFT_STICK)
	await press(JOY_BUTTON_DPAD_DOWN)
	check_equal(_facts()["inspected"], _facts()["cell"] + Vector2i.DOWN, "the cell inspected")
	await _check_that_time_stands_still("inspecting")
	await press(JOY_BUTTON_B)
	check_equal(_play.run.ability().ready_in, 0, "the cooldown after backing out")
	await press(JOY_BUTTON_B)
	check(_play.run.ability().ready_in > 0, "the ability has been used")
	Input.joy_connection_changed.emit(0, false)
	check(_facts()["paused"], "losing the pad pauses")


func test_causeway_touch_plays_upright() -> void:
	await _begin("start")
	get_window().size = UPRIGHT
	await settle()
	var start: Dictionary = _facts()
	var pad: Rect2 = (_play.get_node("%Touch") as CausewayTouch).pad.get_global_rect()
	await _stroke(pad.get_center() + Vector2(50, 0), Vector2.ZERO)
	check_equal(_facts()["cell"], start["cell"] + Vector2i.RIGHT, "the hero's cell")
	await _stroke(_point_of(Vector2i(7, 10)), Vector2(-50, 4))
	check_equal(_corner().x, start["piece"]["corner"].x - 2, "the column after a swipe")
	var tiles: int = _play.run.tiles().size()
	await _stroke(_point_of(Vector2i(5, 10)), Vector2(0, 30))
	check_equal(_play.run.tiles().size(), tiles, "the tiles after a short swipe down")
	await _stroke(_point_of(Vector2i(5, 10)), Vector2(0, 120))
	check(_play.run.tiles().size() > tiles, "a flick drops the stone")
	await _stroke(_point_of(start["cell"]), Vector2.ZERO)
	check_equal(_facts()["inspected"], start["cell"], "the cell that was tapped")
	var hold: Control = _play.get_node("%Touch/%Hold")
	await _stroke(hold.get_global_rect().get_center(), Vector2.ZERO)
	check(not _play.run.held_shape().is_empty(), "a shape is held")


func test_causeway_dialogs_stop_time_and_take_every_device() -> void:
	var answers: Array[Callable] = [
		tap.bind(KEY_2), tap.bind(KEY_ENTER), press.bind(JOY_BUTTON_A), _click_focused
	]
	await launch([])
	for answer: Callable in answers:
		await _stage("offer")
		var dialog: Dictionary = CausewayPlayProbe.dialog_of(_play.run)
		await tap(KEY_SPACE)
		check_equal(
			CausewayPlayProbe.dialog_of(_play.run),
			dialog,
			"the dialog after a press meant for play"
		)
		await _check_that_time_stands_still("a dialog")
		await tap(KEY_S)
		await answer.call()
		var sheet: CausewaySheetInfo = _play.run.sheet()
		var ids: Array = (sheet.boons + sheet.brands).map(_id_of)
		check(CausewayPlayProbe.dialog_of(_play.run) != dialog, "the dialog is answered")
		check(dialog["choices"][1]["id"] in ids, "the second choice is held")


func test_causeway_cards_never_cover_the_piece() -> void:
	await _begin("offer")
	for window: Vector2i in WINDOWS:
		get_window().size = window
		for card: String in ["Dialog", "Pause", "Sheet"]:
			var toggle: Key = {"Pause": KEY_P, "Sheet": KEY_C}.get(card, KEY_NONE)
			await _until(func() -> bool: return _facts().get("dialog", {}) != {})
			await tap(toggle)
			await settle()
			var shown: Control = _play.get_node("%" + card)
			var piece: Rect2 = _play.view.get_global_transform() * _play.view.piece_rect()
			var what: String = "%s in %s" % [card, window]
			check(shown.visible and piece.has_area(), "there is a piece, and a " + what)
			check(not shown.get_global_rect().intersects(piece), "the piece is clear of " + what)
			check(SafeArea.rect_of(get_window()).encloses(shown.get_global_rect()), what + " fits")
			await tap(toggle)


func test_causeway_panels_keep_to_a_phone() -> void:
	await launch([])
	for scene: String in ["tutorial", "bridge", "duel", "waystation", "match", "brink", "finale"]:
		await _stage(scene)
		_play.is_held = true
		get_window().size = UPRIGHT
		for text_size: float in [1.0, 1.4]:
			Settings.text_size = text_size
			await settle()
			var safe: Rect2 = SafeArea.rect_of(get_window())
			for part: Control in _play.get_node("%Layout").get_children():
				var fits: bool = not part.visible or safe.encloses(part.get_global_rect())
				check(fits, "%s fits in %s at text size %s" % [part.name, scene, text_size])


func test_causeway_warns_before_the_drop_that_summons_bres() -> void:
	await _begin("brink")
	check((_play.get_node("%Peril") as Control).is_visible_in_tree(), "the warning shows")
	await _check_that_time_stands_still("the warning")
	await tap(KEY_K)
	check_equal(_facts()["place"], "floor", "the place after one drop")
	await tap(KEY_K)
	check_equal(_facts()["place"], "finale", "the place after a second")


func test_causeway_tutorial_names_a_remapped_key_and_can_be_skipped() -> void:
	var stray: InputEventKey = InputEventKey.new()
	stray.physical_keycode = KEY_F7
	await _begin("tutorial")
	Bindings.bind(Settings, &"causeway_nudge_left", 0, stray)
	await tap(KEY_D)
	var controls: Label = _play.get_node("%Lesson/%Controls")
	check("F7" in controls.text, "the lesson names the new key: " + controls.text)
	await press(JOY_BUTTON_DPAD_LEFT)
	check("LB" in controls.text, "the lesson names the pad's button: " + controls.text)
	await tap(KEY_BACKSPACE)
	check(not controls.is_visible_in_tree(), "the lesson has gone")


func test_causeway_fidchell_is_played_by_mouse_and_answered() -> void:
	await _begin("match")
	var before: FidchellState = _play.run.fidchell()
	for end: Vector2i in [before.moves[0].from, before.moves[0].to]:
		var point: Vector2 = _play.table.board.point_of(end)
		await click_at(point / get_window().content_scale_factor)
	check_equal(_play.run.fidchell().plies, before.plies + 2, "the moves made")
	await _until(func() -> bool: return not _play.table.is_busy())
	await tap(KEY_P)
	(_play.get_node("%Pause/%Concede") as Control).grab_focus()
	await tap(KEY_ENTER)
	while _facts()["place"] == "fidchell" and _play.run.dialog():
		await _until(func() -> bool: return _facts().get("dialog", {}) != {})
		await tap(KEY_ENTER)
	check(_facts()["place"] == "floor" and _play.view.visible, "the floor is played after a loss")


func test_causeway_shows_a_long_stretch_of_the_bots_play() -> void:
	await _begin("causeway")
	var floor_before: int = _facts()["floor"]
	var bot: CausewayStaging = CausewayStaging.new()
	for _frame: int in MOST_FRAMES:
		bot.play(_play.run, 4)
		await harness.frames(1)
		if _play.run.is_over():
			break
	check(_facts()["floor"] > floor_before, "the bot has gone deeper")
	var hero: CausewayFigure = _play.view.figures.hero()
	check_equal(hero.actor.cell, _facts()["cell"], "the cell of the hero's figure")


func test_causeway_panic_leads_to_the_recovery_screen_and_a_recording() -> void:
	await _begin("start")
	CausewayStaging.panic_in(_play.run)
	await reach(&"causeway-recovery")
	check_equal(harness.state().get("fault"), "a planted panic", "what the screen says")
	check(not (game.screen as ShelfRecovery).recording.is_empty(), "a recording is kept")
	await tap(KEY_ENTER)
	await reach(&"causeway-title")


func _begin(scene: String) -> void:
	await launch([])
	await _stage(scene)


func _stage(scene: String) -> void:
	_play = CausewayPoses.open_scene(game, scene)
	await settle()


func _facts() -> Dictionary:
	return harness.state()


func _corner() -> Vector2i:
	return _facts()["piece"]["corner"]


func _id_of(card: CausewayCardInfo) -> String:
	return card.id


func _point_of(cell: Vector2i) -> Vector2:
	return _play.view.global_position + _play.view.cell_rect(cell).get_center()


func _check_that_time_stands_still(reason: String) -> void:
	var tick: float = _play.run.tick()
	await get_tree().create_timer(CausewayDialogCard.SECONDS_DEAF).timeout
	check_equal(_play.run.tick(), tick, "the tick's timer during " + reason)


func _until(is_so: Callable) -> void:
	for _frame: int in MOST_FRAMES:
		if is_so.call():
			return
		await harness.frames(1)
	check(false, "the wait ends, with %s" % _facts())


func _hold(code: Key, seconds: float) -> void:
	key(code, true)
	await get_tree().create_timer(seconds).timeout
	key(code, false)
	await harness.frames(2)


func _click_focused() -> void:
	await click_at(get_viewport().gui_get_focus_owner().get_global_rect().get_center())


## A finger lands, travels and lifts. Both are in the menus' units.
func _stroke(from: Vector2, travel: Vector2) -> void:
	var to_window: Transform2D = get_window().get_final_transform()
	var drag: InputEventScreenDrag = InputEventScreenDrag.new()
	drag.position = to_window * (from + travel)
	finger(0, true, to_window * from)
	await harness.frames(2)
	harness.send(drag)
	await harness.frames(2)
	finger(0, false, drag.position)
	await harness.frames(2)
