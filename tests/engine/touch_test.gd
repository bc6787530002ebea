extends Trial
## The parts of the touch scheme that the browser's test does not reach.


func test_touch_buttons_blink_open_the_map_and_pause() -> void:
	await _start_touching([])
	await _tap_on("blink")
	check(witch()["blinks"] < 1.0, "she has blinked")
	for button: String in ["map", "pause"]:
		await _tap_on(button)
		check(harness.state()["paused"], button + " stops the night")
		check_equal(harness.state()["touch"], {}, "the controls behind a card")
		harness.send(_escape())
		await harness.frames(2)


func test_touch_buttons_do_nothing_under_the_map() -> void:
	await _start_touching([])
	var box: Array = harness.state()["touch"]["pause"]
	await _tap_on("map")
	game.screen.get_node(^"%Map").set(&"mouse_filter", Control.MOUSE_FILTER_IGNORE)
	await _tap_at(Rect2(box[0], box[1], box[2], box[3]).get_center())
	check(harness.state()["paused"], "the hidden pause button leaves the map open")


func test_touch_button_shows_her_own_spell() -> void:
	for spell: String in ["bomb", "totem", "evolve", "speed"]:
		await start(["--seed=7", "--spell=" + spell])
		var icon: TextureRect = game.screen.find_child("SpellIcon", true, false)
		check_equal(icon.texture.resource_path.get_file(), spell + ".png", "the button's picture")


func test_a_tap_on_the_stack_cycles_it() -> void:
	await _start_touching(["--arena=fox:following,hare:following"])
	var stack: PackedStringArray = seat().figures().stack
	var panel: Control = (game.screen.get_node(^"%Hud") as Hud).stack
	await _tap_at(panel.get_global_rect().get_center() * get_window().content_scale_factor)
	stack.reverse()
	check_equal(seat().figures().stack, stack, "the stack")
	check_equal(stack.size(), 2, "its size")


func test_a_pinch_zooms() -> void:
	await _start_touching([])
	var width: float = _pixels_across_ten_metres()
	finger(0, true, Vector2(620.0, 300.0))
	finger(1, true, Vector2(660.0, 300.0))
	var drag: InputEventScreenDrag = InputEventScreenDrag.new()
	drag.index = 1
	drag.position = Vector2(760.0, 300.0)
	harness.send(drag)
	await harness.frames(2)
	harness.rush(60)
	check(_pixels_across_ten_metres() > width * 1.4, "the world is drawn larger")
	finger(0, false, Vector2.ZERO)
	finger(1, false, Vector2.ZERO)


func _start_touching(arguments: PackedStringArray) -> void:
	await start(arguments + PackedStringArray(["--seed=7"]))
	await fly(Vector2.DOWN, 60)
	await fly(Vector2.ZERO, 20)
	await _tap_at(Vector2(640.0, 300.0))


func _tap_on(button: String) -> void:
	var box: Array = harness.state()["touch"][button]
	await _tap_at(Rect2(box[0], box[1], box[2], box[3]).get_center())


func _tap_at(point: Vector2) -> void:
	finger(0, true, point)
	finger(0, false, point)
	await harness.frames(3)


func _escape() -> InputEventAction:
	var event: InputEventAction = InputEventAction.new()
	event.action = &"pause"
	event.pressed = true
	return event


func _pixels_across_ten_metres() -> float:
	return harness.in_window(Vector2.RIGHT * 10.0, 0.0).x - harness.in_window(Vector2.ZERO, 0.0).x
