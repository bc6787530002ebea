extends Tour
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
	var boxes: Dictionary = harness.state()["touch"]
	await _tap_on("map")
	var map: Control = game.night_screen.pane.map
	map.mouse_behavior_recursive = Control.MOUSE_BEHAVIOR_DISABLED
	for button: String in ["pause", "blink", "rise"]:
		var box: Array = boxes[button]
		await _tap_at(Rect2(box[0], box[1], box[2], box[3]).get_center())
		check(map.visible, "the hidden %s button leaves the map open" % button)
	var before: Dictionary = witch()
	map.hide()
	await harness.frames(5)
	check_equal(witch(), before, "the witch, once the night goes on")


func test_a_drag_anywhere_is_a_stick() -> void:
	await _start_touching([])
	for share: float in [0.1, 0.4, 0.49, 0.51, 0.6, 0.8]:
		var point: Vector2 = Vector2(get_window().size) * Vector2(share, 0.5)
		finger(0, true, point)
		await _drag_to(0, point + Vector2(0.0, 80.0))
		var action: StringName = &"fly_south" if share < 0.5 else &"aim_south"
		check(Input.is_action_pressed(action), "a drag at %s presses %s" % [share, action])
		finger(0, false, point)


func test_two_thumbs_that_land_together_are_two_sticks() -> void:
	await _start_touching([])
	var thumbs: Array[Vector2] = [Vector2(300.0, 520.0), Vector2(950.0, 500.0)]
	for index: int in 2:
		finger(index, true, thumbs[index])
	await _drag_to(0, thumbs[0] + Vector2.LEFT * 80.0)
	await _drag_to(1, thumbs[1] + Vector2.RIGHT * 80.0)
	check(Input.is_action_pressed(&"fly_west"), "she flies")
	check(Input.is_action_pressed(&"aim_east"), "she aims")
	for index: int in 2:
		finger(index, false, thumbs[index])


func test_touch_button_shows_her_own_spell() -> void:
	for spell: String in ["bomb", "totem", "evolve", "speed"]:
		await start(["--seed=7", "--spell=" + spell])
		var icon: TextureRect = game.screen.find_child("SpellIcon", true, false)
		check_equal(icon.texture.resource_path.get_file(), spell + ".png", "the button's picture")


func test_a_tap_on_the_stack_cycles_it() -> void:
	await _start_touching(["--arena=fox:following,hare:following"])
	var stack: PackedStringArray = seat().figures().stack
	var panel: Control = game.night_screen.pane.hud.stack
	await _tap_at(panel.get_global_rect().get_center() * get_window().content_scale_factor)
	stack.reverse()
	check_equal(seat().figures().stack, stack, "the stack")
	check_equal(stack.size(), 2, "its size")


func test_a_pinch_zooms_in_and_out_in_any_window() -> void:
	await _start_touching([])
	for window: Vector2i in [Vector2i(1280, 720), Vector2i(780, 360), Vector2i(390, 780)]:
		get_window().size = window
		await settle()
		harness.rush(60)
		var width: float = _pixels_across_ten_metres()
		await _pinch(Vector2(window) / 2.0, 40.0, 60.0)
		check(_pixels_across_ten_metres() > width * 1.3, "the world is larger at %s" % window)
		await _pinch(Vector2(window) / 2.0, 60.0, 40.0)
		check(_pixels_across_ten_metres() < width * 1.1, "it is as before at %s" % window)


## Each finger goes from one distance from `middle` to the other.
func _pinch(middle: Vector2, from: float, to: float) -> void:
	var ways: Array[Vector2] = [Vector2.LEFT, Vector2.RIGHT]
	for index: int in 2:
		finger(index, true, middle + ways[index] * from)
	for index: int in 2:
		await _drag_to(index, middle + ways[index] * to)
	check(not Input.is_action_pressed(&"fly_west"), "a pinch does not fly her")
	for index: int in 2:
		finger(index, false, middle + ways[index] * to)
	await harness.frames(1)
	harness.rush(60)


func _drag_to(index: int, point: Vector2) -> void:
	var drag: InputEventScreenDrag = InputEventScreenDrag.new()
	drag.index = index
	drag.position = point
	harness.send(drag)
	await harness.frames(2)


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
