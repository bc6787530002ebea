extends Trial
## The settings screen, driven as a player would, and what each setting does.

const PIXEL_FONT: String = "res://assets/fonts/jersey-10.ttf"
## She sets these by the window's own frame.
const ROWLESS: Array[String] = ["window_width", "window_height", "window_maximised"]


func test_settings_change_by_pad_apply_at_once_and_are_stored() -> void:
	await launch(["--screen=settings"])
	var bus: int = AudioServer.get_bus_index(&"Music")
	var level: float = AudioServer.get_bus_volume_linear(bus)
	await _press([JOY_BUTTON_RIGHT_SHOULDER, JOY_BUTTON_DPAD_DOWN, JOY_BUTTON_DPAD_DOWN])
	await _press([JOY_BUTTON_DPAD_LEFT, JOY_BUTTON_DPAD_LEFT])
	check(is_equal_approx(Settings.music_volume, 0.9), "the music is turned down two notches")
	check(AudioServer.get_bus_volume_linear(bus) < level * 0.9, "its bus is quieter")

	await _press([JOY_BUTTON_RIGHT_SHOULDER, JOY_BUTTON_DPAD_DOWN, JOY_BUTTON_DPAD_DOWN])
	for _row: int in 4:
		await press(JOY_BUTTON_DPAD_DOWN)
	await _press([JOY_BUTTON_DPAD_RIGHT, JOY_BUTTON_DPAD_DOWN, JOY_BUTTON_A])
	check_equal([Settings.text_size, Settings.plain_font], [1.2, true], "the lettering")
	check(game.screen.get_theme_default_font().resource_path != PIXEL_FONT, "the font has changed")

	await get_tree().create_timer(Settings.SECONDS_BEFORE_WRITING + 0.1).timeout
	var stored: StoredSettings = StoredSettings.new()
	stored.read()
	check_equal([stored.music_volume, stored.plain_font], [Settings.music_volume, true], "the file")
	stored.free()

	await _click(game.screen.get_node(^"%Reset"))
	check_equal([Settings.text_size, Settings.plain_font], [1.0, false], "the page once reset")
	check(Settings.music_volume < 1.0, "the other pages are left alone")
	await _press([JOY_BUTTON_B])
	await reach(&"bedroom")


func test_settings_rows_cover_every_setting_and_its_whole_range() -> void:
	await launch(["--screen=settings"])
	var rows: Dictionary[String, SettingRow] = {}
	for row: Node in game.screen.find_children("*", "MarginContainer"):
		if row is SettingRow:
			rows[(row as SettingRow).setting] = row
	for property: Dictionary in ClassDB.class_get_property_list(&"StoredSettings", true):
		check(property["name"] in rows.keys() + ROWLESS, "%s has a row" % property["name"])
		var slider: SliderRow = rows.get(property["name"]) as SliderRow
		for end: Array in [[-9999, slider.least], [9999, slider.most]] if slider else []:
			Settings.set(slider.setting, end[0])
			check_equal(float(Settings.get(slider.setting)), end[1], "an end of " + slider.setting)


func test_settings_open_over_the_pause_card_and_a_new_key_plays() -> void:
	await start(["--seed=7"])
	await fly(Vector2.DOWN, 60)
	await fly(Vector2.ZERO, 20)
	await tap(KEY_ESCAPE)
	var fingerprint: String = harness.state()["fingerprint"]
	await _click(game.screen.find_child("Settings", true, false))
	await reach(&"settings")
	await _choose_slot("Keys", "Rise", 0)
	await tap(KEY_F)
	await tap(KEY_ESCAPE)
	await reach(&"night")
	check_equal(harness.state()["fingerprint"], fingerprint, "the night after the visit")
	await tap(KEY_ESCAPE)
	for attempt: Array in [[KEY_SPACE, 0.0], [KEY_F, 1.0]]:
		await tap(attempt[0])
		harness.advance(60)
		check_equal(
			witch()["risen"], attempt[1], "her height after " + OS.get_keycode_string(attempt[0])
		)
	check_equal(Prompts.name_of(&"rise"), "F", "the prompt")


func test_settings_swap_conflicts_and_lock_nobody_out() -> void:
	await launch(["--screen=settings"])
	await _choose_slot("Keys", "Rise", 0)
	await tap(KEY_E)
	check_equal([_names(&"rise"), _names(&"sigil")], [["E"], ["Space"]], "the swapped keys")
	await _choose_slot("Keys", "Rise", 1)
	await tap(KEY_R)
	check_equal(_names(&"spell"), ["R"], "an action's only key")
	check(str(harness.state()["note"]).contains("no control left"), "the player is told why")
	await tap(KEY_DELETE)
	await _choose_slot("Keys", "Rise", 1)
	await tap(KEY_SHIFT)
	check_equal(_names(&"blink"), ["Right click"], "an action that had one to spare")
	await tap(KEY_DELETE)
	await tap(KEY_LEFT)
	await tap(KEY_DELETE)
	check_equal(_names(&"rise"), ["E"], "what is left after clearing both slots")
	await _choose_slot("Keys", "Rise", 0)
	await tap(KEY_ESCAPE)
	await _choose_slot("Keys", "Pause", 0)
	check_equal([_names(&"rise"), _names(&"pause")], [["E"], ["Escape"]], "the keys after Escape")
	Settings.bind("pause", [])
	check_equal(_names(&"pause"), ["Escape"], "pause, whatever a file says")

	await _choose_slot("Pad", "Blink", 0)
	await tilt(JOY_AXIS_TRIGGER_LEFT, 1.0)
	await tilt(JOY_AXIS_TRIGGER_LEFT, 0.0)
	check_equal(Prompts.name_of(&"blink"), "Left trigger", "the pad's prompt")
	await _choose_slot("Pad", "Throw", 0)
	await _press([JOY_BUTTON_B])
	check_equal(_names(&"spell", true), ["Right trigger"], "the swap on the pad")
	await _click(game.screen.get_node(^"%Reset"))
	check_equal([_names(&"blink", true), _names(&"rise")], [["A"], ["E"]], "one page reset")


func test_settings_rebind_each_game_apart_from_the_others() -> void:
	await launch(["--screen=settings"])
	await _choose_scheme("causeway")
	await _choose_slot("Keys", "CausewayRotate", 0)
	await tap(KEY_SPACE)
	var names: Array = [&"causeway_rotate", &"causeway_wait", &"rise"].map(_names)
	check_equal(names, [["Space"], ["I"], ["Space"]], "the keys, of which the night keeps its own")
	for reserved: Key in [KEY_P, KEY_M, KEY_ESCAPE]:
		await _choose_slot("Keys", "CausewayHold", 0)
		await tap(reserved)
		check_equal(
			_names(&"causeway_hold"), ["H"], "hold after " + OS.get_keycode_string(reserved)
		)
	await _choose_slot("Keys", "CausewayMute", 1)
	await tap(KEY_N)
	check_equal(_names(&"causeway_mute"), ["M", "N"], "a reserved key with one more")
	await _choose_scheme("boards")
	for code: Key in [KEY_U, KEY_SPACE, KEY_LEFT]:
		await _choose_slot("Keys", "BoardHint", 0)
		await tap(code)
		check_equal(_names(&"board_hint"), ["U"], "hint after " + OS.get_keycode_string(code))
	await _click(game.screen.get_node(^"%Reset"))
	names = [&"board_hint", &"causeway_rotate"].map(_names)
	check_equal(names, [["H"], ["Space"]], "the keys after one game's are reset")


func test_settings_give_no_control_two_meanings_within_a_game() -> void:
	for action: StringName in Schemes.all_actions():
		for control: InputEvent in InputMap.action_get_events(action):
			check_equal(Bindings.holder_of(control, Schemes.of(action)), action, control.as_text())


func test_settings_take_a_double_press_on_a_slot_as_one() -> void:
	await launch(["--screen=settings"])
	var listener: Control = game.screen.get_node(^"%Listener")
	await _choose_slot("Keys", "FlyNorth", 0)
	await tap(KEY_ENTER)
	check(listener.visible, "she is still asked after Enter twice")
	await tap(KEY_ESCAPE)
	var slot: Control = get_viewport().gui_get_focus_owner()
	for _click_of_pair: int in 2:
		await _click(slot)
	check_equal([listener.visible, _names(&"fly_north")], [true, ["W", "Up"]], "a double click")
	await harness.frames(ceili(Question.QUIET_SECONDS * 60.0))
	await _click(slot)
	check_equal(_names(&"fly_north"), ["Left click", "Up"], "a later click")

	(game.screen as SettingsScreen).pages.current_tab += 1
	await harness.frames(2)
	(game.screen.get_node(^"%Pages/Pad/Rows/Rise") as BindingRow).slots[0].grab_focus()
	await _press([JOY_BUTTON_A, JOY_BUTTON_A])
	check_equal([listener.visible, _names(&"rise", true)], [true, ["Y"]], "A twice")
	await press(JOY_BUTTON_START)


func test_settings_cap_the_frames_and_let_go_of_the_cap() -> void:
	await launch(["--screen=settings"])
	var row: ChoiceRow = game.screen.find_child("FrameCap")
	(game.screen as SettingsScreen).pages.current_tab = row.get_parent().get_parent().get_index()
	row.control.grab_focus()
	for step: Array in [[KEY_RIGHT, 30], [KEY_RIGHT, 40], [KEY_LEFT, 30], [KEY_LEFT, 0]]:
		await tap(step[0])
		check_equal(Engine.max_fps, step[1], "the engine's cap")
	Settings.frame_cap = 1
	check_equal(Engine.max_fps, FramePace.LEAST_CAP, "the cap, whatever a file says")


func test_settings_turn_vsync_off_and_on_and_else_leave_it_alone() -> void:
	var modes: Array = []
	Settings.frame_pace.set_vsync_mode = func(mode: int) -> void: modes.append(mode)
	Settings.vsync = false
	Settings.shake = 0.5
	Settings.reset()
	Settings.frame_pace = FramePace.new()
	check_equal(modes, [DisplayServer.VSYNC_DISABLED, DisplayServer.VSYNC_ENABLED], "the modes")


func test_settings_brighten_the_forest_and_leave_the_hud_alone() -> void:
	await start(["--seed=7"])
	harness.hold(true)
	var patch: ColorRect = ColorRect.new()
	patch.color = Color(0.2, 0.2, 0.2)
	patch.size = Vector2(8.0, 8.0)
	game.night_screen.pane.hud.add_child(patch)
	var usual: Image = await harness.picture()
	Settings.brightness = 1.6
	var bright: Image = await harness.picture()
	check_equal(bright.get_pixel(4, 4), usual.get_pixel(4, 4), "a dark part of the HUD")
	var forest: Vector2i = Vector2i(usual.get_width() - 4, usual.get_height() - 4)
	var gain: float = bright.get_pixelv(forest).v / usual.get_pixelv(forest).v
	check(gain > 1.4, "the forest's corner is lifted, not by a factor of %s" % gain)


func _choose_scheme(id: String) -> void:
	var pages: TabContainer = (game.screen as SettingsScreen).pages
	pages.current_tab = pages.get_node(^"Keys").get_index()
	await harness.frames(2)
	(pages.get_node("Keys/Rows/Games/" + id) as Control).grab_focus()
	await tap(KEY_ENTER)


func _names(action: StringName, on_pad: bool = false) -> Array:
	return Bindings.controls(action, on_pad).map(Prompts.name_of_control)


func _choose_slot(page: String, action: String, slot: int) -> void:
	var pages: TabContainer = (game.screen as SettingsScreen).pages
	pages.current_tab = pages.get_node(page).get_index()
	await harness.frames(2)
	(pages.get_node("%s/Rows/%s" % [page, action]) as BindingRow).slots[slot].grab_focus()
	await tap(KEY_ENTER)


func _click(control: Control) -> void:
	await click_at(control.get_global_rect().get_center())


func _press(buttons: Array[JoyButton]) -> void:
	for button: JoyButton in buttons:
		await press(button)
