extends NightTrial
## Pads: their makers' names, their dead zones and their rumble.

const PADS: Dictionary[int, String] = {
	0: "Xbox Series X Controller 045e",
	1: "PS5 Controller 054c",
	2: "Nintendo Switch Pro Controller 057e",
}
const FIGHT: PackedStringArray = ["--seed=7", "--arena=wolf", "--set=witch.health.hits=12"]
## No action has it.
const IDLE_BUTTON: JoyButton = JOY_BUTTON_LEFT_STICK


func test_pads_are_told_apart_as_desktops_and_browsers_describe_them() -> void:
	var makers: Dictionary[String, PadLayout.Maker] = {
		"Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 09cc)":
		PadLayout.Maker.PLAYSTATION,
		"DualSense Wireless Controller Extended Gamepad": PadLayout.Maker.PLAYSTATION,
		"057e-2009-Pro Controller": PadLayout.Maker.NINTENDO,
		"Xbox Wireless Controller 0000": PadLayout.Maker.XBOX,
		"Xbox 360 Controller 045e": PadLayout.Maker.OTHER,
		"": PadLayout.Maker.OTHER,
	}
	for description: String in makers:
		check_equal(PadLayout.of_description(description), makers[description], description)
	for names: Array in PadLayout.NAMES:
		check(names[0] in Prompts.PAD_BUTTONS + Prompts.PAD_AXES, names[0] + " is a control")


func test_pads_give_their_names_to_prompts_caps_and_bindings() -> void:
	await begin_party()
	PadLayout.pretended = PADS.duplicate()
	await tap(KEY_ESCAPE)
	var cap: KeyCap = preload("res://godot/app/input/key_cap.tscn").instantiate()
	add_child(cap)
	var names: Array[Array] = [["RT", "A", "Y"], ["R2", "Cross", "Triangle"], ["ZR", "B", "X"]]
	for pad: int in PADS:
		await press(IDLE_BUTTON, pad)
		var listed: Array = (control("Keys") as Label).text.split("\n").slice(1, 4)
		check_equal(listed, names[pad], "throw, blink and rise on the pause card")
		cap.show_action(&"blink")
		check_equal((cap.get_node(^"%Word") as Label).text, names[pad][1], "a key cap")
	await click("Settings")
	await reach(&"settings")
	var pages: TabContainer = (game.screen as SettingsScreen).pages
	pages.current_tab = pages.get_node(^"Pad").get_index()
	for pad: int in PADS:
		await press(IDLE_BUTTON, pad)
		var row: BindingRow = pages.get_node(^"Pad/Rows/Rise")
		check_equal(row.slots[0].text, names[pad][2], "the slot")
		var clearing: String = "pad %s clears" % ["X", "Square", "Y"][pad]
		check(clearing in str(harness.state()["note"]), "the note says " + clearing)
	PadLayout.pretended[2] = PADS[1]
	Input.joy_connection_changed.emit(2, true)
	check_equal(Prompts.name_of(&"rise"), "Triangle", "a new pad with the last one's number")


func test_pads_have_a_dead_zone_for_each_stick() -> void:
	await begin_party()
	harness.hold(false)
	await tilt(JOY_AXIS_LEFT_Y, 0.35)
	await tilt(JOY_AXIS_RIGHT_X, 0.35)
	check(await _is_drifting() and Sticks.aim().x > 0.0, "both count at first")
	Settings.fly_dead_zone = 0.4
	check(not await _is_drifting() and Sticks.aim().x > 0.0, "only her flying is stilled")
	Settings.aim_dead_zone = 0.4
	check_equal(Sticks.aim(), Vector2.ZERO, "her aim")
	Device.last_used = Device.Kind.TOUCH
	check(Sticks.fly().y > 0.0, "a thumb is as keen as before")
	Device.last_used = Device.Kind.PAD
	Settings.fly_dead_zone = 0.05
	await tilt(JOY_AXIS_LEFT_Y, 0.18)
	check(await _is_drifting(), "a smaller one lets a slight tilt fly")
	await tilt(JOY_AXIS_LEFT_Y, 0.0)
	await tilt(JOY_AXIS_RIGHT_X, 0.0)


func test_pads_rumble_in_her_hands_when_she_is_hit_and_stop_on_pausing() -> void:
	await start(FIGHT)
	await press(IDLE_BUTTON, 1)
	var full: Vector2 = _rumble_of_a_hit(1)
	check(full.x > 0.0 and full.y > 0.0, "both motors turn")
	check_equal(Input.get_joy_vibration_strength(0), Vector2.ZERO, "the pad on the table")
	await press(JOY_BUTTON_START, 1)
	check_equal(Input.get_joy_vibration_strength(1), Vector2.ZERO, "the rumble once paused")
	await press(JOY_BUTTON_START, 1)
	Settings.rumble = 0.5
	check_equal(_rumble_of_a_hit(1), full / 2.0, "the rumble at half")
	Settings.rumble = 0.0
	check_equal(_rumble_of_a_hit(1), Vector2.ZERO, "the rumble when it is off")
	Settings.rumble = 1.0
	await tap(KEY_F12)
	check_equal(_rumble_of_a_hit(1), Vector2.ZERO, "the rumble once she has taken to the keys")


func test_pads_lie_still_while_a_bot_plays() -> void:
	await start(FIGHT + PackedStringArray(["--bot=novice", "--set=bots.novice.attention=0"]))
	await press(IDLE_BUTTON)
	check_equal(_rumble_of_a_hit(0), Vector2.ZERO, "the rumble")


func test_pads_keep_up_a_strong_rumble_over_a_weak_one() -> void:
	Device.last_used = Device.Kind.PAD
	Rumble.play(1.0, 600.0)
	Rumble.play(0.2, 0.1)
	check_equal(Input.get_joy_vibration_strength(Device.pad), Vector2.ONE, "the rumble")
	Rumble.stop()


func _is_drifting() -> bool:
	await harness.frames(2)
	harness.advance(60)
	var before: Vector2 = place_of(witch())
	harness.advance(20)
	return place_of(witch()).distance_to(before) > 0.1


func _rumble_of_a_hit(pad: int) -> Vector2:
	Rumble.stop()
	var is_hurt: Callable = func(news: News) -> bool: return news.kind == News.HURT
	for _frame: int in 600:
		game.night_screen.play_frame(0.1)
		if seat().news().any(is_hurt):
			return Input.get_joy_vibration_strength(pad)
	check(false, "she is hit")
	return Vector2.INF
