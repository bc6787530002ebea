extends Trial
## Keyboard layouts, lost devices, and the help that the settings give.

const ARENA: PackedStringArray = ["--seed=7", "--arena=hare", "--set=witch.health.hits=12"]


func test_hands_keys_go_by_position_and_show_azerty_letters() -> void:
	var was_askable: bool = KeyLayout.is_askable
	KeyLayout.is_askable = false
	await start(["--seed=7"])
	await fly(Vector2.DOWN, 60)
	await fly(Vector2.ZERO, 20)
	var before: Vector2 = place_of(witch())
	for is_pressed: bool in [true, false]:
		var event: InputEventKey = InputEventKey.new()
		event.physical_keycode = KEY_A
		event.keycode = KEY_Q
		event.key_label = KEY_Q
		event.pressed = is_pressed
		harness.send(event)
		await harness.frames(2)
		harness.advance(20)
	check(place_of(witch()).x < before.x - 3.0, "the French Q flies west")
	check_equal(Prompts.spell_out("{fly} {cycle} {rise}"), "ZQSD A Space", "the prompts")
	KeyLayout.learnt.clear()
	KeyLayout.is_askable = was_askable


func test_input_lets_go_when_a_pad_goes_or_the_focus_is_lost() -> void:
	var mishaps: Array[Callable] = [
		Input.joy_connection_changed.emit.bind(0, false),
		get_window().propagate_notification.bind(NOTIFICATION_WM_WINDOW_FOCUS_OUT),
	]
	await start(["--seed=7"])
	game.pauses_without_focus = true
	await fly(Vector2.DOWN, 60)
	for mishap: Callable in mishaps:
		key(KEY_S, true)
		await tilt(JOY_AXIS_LEFT_X, 1.0)
		await tilt(JOY_AXIS_TRIGGER_RIGHT, 1.0)
		harness.advance(40)
		check(harness.state()["letters"] > 0, "she is throwing")
		mishap.call()
		await harness.frames(2)
		check(harness.state()["paused"], "the night is paused")
		await tap(KEY_ESCAPE)
		harness.advance(150)
		var rested: Vector2 = place_of(witch())
		harness.advance(30)
		check(place_of(witch()).distance_to(rested) < 0.01, "she has stopped flying")
		check_equal(harness.state()["letters"], 0.0, "the letters in the air")
	await tilt(JOY_AXIS_LEFT_X, 0.0)
	await tilt(JOY_AXIS_TRIGGER_RIGHT, 0.0)


func test_hands_take_a_squeezed_trigger_as_one_press() -> void:
	await start(["--seed=7"])
	await fly(Vector2.DOWN, 60)
	var trigger: InputEventJoypadMotion = InputEventJoypadMotion.new()
	trigger.axis = JOY_AXIS_TRIGGER_LEFT
	Bindings.bind(Settings, &"rise", 0, StoredSettings.control_of(trigger))
	for value: float in [0.5, 1.0, 0.0]:
		await tilt(JOY_AXIS_TRIGGER_LEFT, value)
		harness.advance(60)
	check_equal(witch()["risen"], 1.0, "her height")


func test_input_helps_her_throw_before_the_rules_see_it() -> void:
	await start(ARENA)
	for _leg: int in 20:
		if seat().aim_at_nearest() == Vector2.ZERO:
			await fly(place_of(nearby()[0]) - seat().place(), 10)
	await fly(Vector2.ZERO, 6)
	var way: Vector2 = seat().aim_at_nearest()
	check_equal(seat().aim_near(way.rotated(0.4), 35.0), way, "a near miss, helped")
	check_equal(seat().aim_near(way.rotated(0.4), 10.0), Vector2.ZERO, "a wide one")
	check_equal(harness.state()["letters"], 0.0, "the letters thrown unasked")
	Settings.auto_throw = true
	await harness.frames(3)
	check(harness.state()["letters"] > 0, "she throws by herself")
	for _letter: int in 6:
		harness.advance(30)
		await harness.frames(1)
	var is_courted: Callable = func(animal: Dictionary) -> bool:
		return animal["affection"] > 0.0 or animal["side"] == "happy"
	check(nearby().any(is_courted), "her letters land")


func test_input_plays_slower_at_half_speed() -> void:
	await start(["--seed=7"])
	Settings.game_speed = 0.5
	var before: float = harness.state()["steps"]
	await get_tree().create_timer(0.5).timeout
	var steps: float = harness.state()["steps"] - before
	check(steps >= 12 and steps <= 18, "half a second is about 15 steps, not %d" % steps)
