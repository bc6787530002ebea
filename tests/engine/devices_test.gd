extends Trial
## Trackpads, dense screens, notches and window managers, as far as they can be pretended.

const MIDDLE: Vector2 = Vector2(900.0, 300.0)
const RECORDING: String = "user://devices.coven"


func finish() -> void:
	SafeArea.pretended_insets = []
	await super()


func test_devices_zoom_a_night_by_trackpad_and_by_keys() -> void:
	await start(["--seed=7"])
	# At her decks the camera is already as close as it goes.
	await fly(Vector2.DOWN, 60)
	await fly(Vector2.ZERO, 20)
	var world: World = game.night_screen.world
	await _zoom_every_way(world)
	var usual: float = _scale_of(world)
	for _press: int in 2:
		await tap(KEY_MINUS)
	check(is_equal_approx(_scale_of(world), usual / 2.0), "it zooms out too, by the one step left")
	# As if the zoom had not quite arrived.
	check_equal(Still.new(get_window(), 1.1, 560).pixel_size, 1, "the size that a photo keeps")


func test_devices_zoom_a_recording_by_trackpad_and_by_keys() -> void:
	var file: String = ProjectSettings.globalize_path(RECORDING)
	coven(["run", "--seed=7", "--bot=idle", "--steps=60", "--record", file])
	await launch(["--replay=" + file])
	await _zoom_every_way(game.screen.get_node(^"%World"))
	DirAccess.remove_absolute(file)


func test_devices_leave_a_key_with_the_action_that_she_gave_it() -> void:
	var minus: InputEventKey = InputEventKey.new()
	minus.physical_keycode = KEY_MINUS
	Settings.bind("spell", [minus])
	check(InputMap.event_is_action(minus, &"spell"), "it casts her spell")
	check(not InputMap.event_is_action(minus, &"zoom_out"), "it does not zoom as well")
	minus.pressed = true
	minus.unicode = KEY_MINUS
	check_equal(Zooming.steps_of(minus), 0, "its zoom by what it types")
	Bindings.reset(Settings, Schemes.NIGHT, false)
	check(InputMap.event_is_action(minus, &"zoom_out"), "it zooms once the keys are reset")


func test_devices_get_a_first_window_that_suits_their_screen() -> void:
	var least: Vector2i = Vector2i(1280, 720)
	var windows: Dictionary[Vector2i, Vector2i] = {
		Vector2i(600, 340): Vector2i(600, 340),
		Vector2i(800, 560): Vector2i(640, 360),
		Vector2i(1280, 680): Vector2i(960, 540),
		Vector2i(1366, 728): least,
		Vector2i(1920, 1080): least,
		Vector2i(2880, 1650): Vector2i(1920, 1080),
		Vector2i(3840, 2100): Vector2i(2560, 1440),
		Vector2i(2160, 3840): least,
	}
	for screen: Vector2i in windows:
		check_equal(WindowSize.first_size(least, screen), windows[screen], "that of %s" % screen)
	check(CommandLine.has("--fixed-fps"), "an option that Godot has taken for itself is seen")
	check(not CommandLine.has("--wid"), "one that was not given is not")


func test_devices_open_the_window_as_she_last_sized_it() -> void:
	var before: Vector2i = get_window().size
	var stored: StoredSettings = StoredSettings.new()
	add_child(stored)
	stored.add_child(WindowSize.new(stored))
	var first: Vector2i = get_window().size
	await get_tree().create_timer(GameWindow.SECONDS_TO_CHANGE + 0.6).timeout
	check_equal(stored.window_width, 0, "what is kept of a size that she did not choose")
	get_window().size = Vector2i(900, 500)
	await get_tree().create_timer(0.6).timeout
	check_equal([stored.window_width, stored.window_height], [900, 500], "what is kept of hers")
	var hers: Dictionary[int, Vector2i] = {
		900: Vector2i(900, 500), 9000: first, 9: Vector2i(WindowSize.LEAST_KEPT.x, 500)
	}
	for width: int in hers:
		stored.get_child(0).free()
		get_window().size = before
		stored.window_width = width
		stored.add_child(WindowSize.new(stored))
		check_equal(get_window().size, hers[width], "the window after one %d wide" % width)
	stored.free()
	get_window().size = before


func test_devices_that_leave_full_screen_take_the_setting_with_them() -> void:
	await launch(["--screen=settings"])
	var size: Vector2i = get_window().size
	var list: OptionButton = (game.screen.get_node(^"%WindowMode") as ChoiceRow).control
	for attempt: String in ["at first", "again"]:
		Settings.window_mode = 1
		check_equal(get_window().mode, Window.MODE_FULLSCREEN, "the window " + attempt)
		get_window().mode = Window.MODE_WINDOWED
		await get_tree().create_timer(GameWindow.SECONDS_TO_CHANGE + 0.1).timeout
		check_equal([Settings.window_mode, list.selected], [0, 0], "the setting and its row")
	get_window().size = size


func test_devices_turned_upside_down_keep_clear_of_the_notch() -> void:
	SafeArea.pretended_insets = [90.0, 0.0, 0.0, 0.0]
	await start(["--seed=7"])
	var inside: Control = game.night_screen.pane.touch.get_node(^"Safe")
	SafeArea.pretended_insets = [0.0, 0.0, 90.0, 0.0]
	await get_tree().create_timer(SafeArea.SECONDS_BETWEEN_LOOKS + 0.1).timeout
	var margins: Array = [&"margin_left", &"margin_right"].map(inside.get_theme_constant)
	check_equal(margins, [8, ceili(90.0 / get_window().content_scale_factor)], "the margins")


func _zoom_every_way(world: World) -> void:
	var ways: Dictionary[String, Array] = {
		"a scroll": [_scroll.bind(-0.5), _scroll.bind(0.5)],
		"a pinch": [_pinch.bind(1.05), _pinch.bind(0.95)],
		"a key": [tap.bind(KEY_EQUAL), tap.bind(KEY_MINUS)],
		"the keypad": [tap.bind(KEY_KP_ADD), tap.bind(KEY_KP_SUBTRACT)],
		"a German keyboard": [_type_at.bind(KEY_BRACKETRIGHT, "+"), _type_at.bind(KEY_SLASH, "-")],
	}
	var usual: float = _scale_of(world)
	for way: String in ways:
		await (ways[way][0] as Callable).call()
		check(is_equal_approx(_scale_of(world), usual * 1.5), way + " zooms in by a step")
		await (ways[way][1] as Callable).call()
		check(is_equal_approx(_scale_of(world), usual), way + " zooms out again")


func _scale_of(world: World) -> float:
	world.settle()
	world.draw_frame(0.0)
	return (world.get_node(^"%Picture") as Control).scale.x


func _type_at(place: Key, letter: String) -> void:
	for is_pressed: bool in [true, false]:
		var event: InputEventKey = InputEventKey.new()
		event.physical_keycode = place
		event.unicode = letter.unicode_at(0)
		event.pressed = is_pressed
		harness.send(event)
	await harness.frames(2)


func _scroll(units: float) -> void:
	var pan: InputEventPanGesture = InputEventPanGesture.new()
	pan.delta = Vector2(0.0, units)
	await _make(pan)


func _pinch(factor: float) -> void:
	var pinch: InputEventMagnifyGesture = InputEventMagnifyGesture.new()
	pinch.factor = factor
	await _make(pinch)


## A gesture comes as many small events.
func _make(gesture: InputEventGesture) -> void:
	gesture.position = MIDDLE
	for _part: int in 5:
		harness.send(gesture.duplicate())
	await harness.frames(3)
