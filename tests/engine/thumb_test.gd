extends FitTrial
## What one finger does to the menus: a drag on a list, a tap too many, and turning the phone.


func finish() -> void:
	Input.emulate_touch_from_mouse = false
	await super()


func test_a_drag_that_begins_on_a_button_scrolls_every_list_and_presses_nothing() -> void:
	await begin()
	# The engine scrolls by drags only if it believes that there is a touchscreen.
	Input.emulate_touch_from_mouse = true
	Settings.text_size = LARGEST_TEXT
	var dragged: Array[String] = []
	for screen_name: String in ["bestiary", "creator", "recordings", "settings", "pawn-levels"]:
		await visit(
			screen_name,
			func(view: String, root: Control) -> void:
				await resize(SIDEWAYS)
				if await _drags_a_list(view, root):
					dragged.append(screen_name)
		)
		check(screen_name in dragged, "%s has a list to drag" % screen_name)
	# Any list to come, made of stock controls.
	var nest: Array[Control] = [ScrollContainer.new(), PanelContainer.new(), Button.new()]
	nest[0].size = Vector2(99.0, 99.0)
	nest[2].custom_minimum_size = Vector2(80.0, 300.0)
	nest[1].add_child(nest[2])
	nest[0].add_child(nest[1])
	game.screen.add_child(nest[0])
	await settle()
	check(await _drags_a_list("a new screen", nest[0]), "a new list can be dragged")


func test_a_second_tap_does_not_press_a_button_that_the_first_brought() -> void:
	await begin()
	var presses: Array[String] = []
	var first: Button = _button("first", presses)
	var second: Button = _button("second", presses)
	second.hide()
	await tap_on(first)
	await tap_on(first)
	check_equal(presses, ["first", "first"], "what two taps on one button press")
	first.pressed.connect(second.show)
	for _tap: int in 4:
		await tap_on(first)
	check(not "second" in presses, "a drumming thumb does not press what has come")
	await get_tree().create_timer(Thumb.DOUBLE_TAP_SECONDS).timeout
	await tap_on(second)
	check_equal(presses[-1], "second", "what a later tap presses")


func test_a_double_click_does_not_press_a_button_that_its_first_click_brought() -> void:
	await begin()
	var presses: Array[String] = []
	var first: Button = _button("first", presses)
	await click_at(first.get_global_rect().get_center())
	var second: Button = _button("second", presses)
	var click: InputEventMouseButton = InputEventMouseButton.new()
	click.button_index = MOUSE_BUTTON_LEFT
	click.pressed = true
	click.double_click = true
	click.position = second.get_global_rect().get_center() * get_window().content_scale_factor
	harness.send(click)
	mouse(MOUSE_BUTTON_LEFT, false, click.position)
	await settle()
	check_equal(presses, ["first"], "what is pressed")


func test_turning_a_phone_and_back_keeps_the_focus_and_the_layout() -> void:
	await begin(["--screen=creator"])
	await resize(SIDEWAYS)
	var done: Button = named("Done")
	var before: Rect2 = done.get_global_rect()
	done.grab_focus()
	for window: Vector2i in [UPRIGHT, SIDEWAYS, UPRIGHT, SIDEWAYS]:
		await resize(window)
		check(done.has_focus(), "the focus stays at %s" % window)
		check_equal(done.get_global_rect() == before, window == SIDEWAYS, "its being as drawn")


func test_a_screen_that_opens_upright_is_as_one_that_was_turned() -> void:
	await begin(["--screen=bestiary"])
	var places: Array[Rect2] = []
	for _opening: int in 2:
		await resize(UPRIGHT)
		places.append((named("Index") as Control).get_global_rect())
		game.cut_to(&"bestiary")
	check_equal(places[1], places[0], "the place of its list")


func _button(words: String, presses: Array[String]) -> Button:
	var button: Button = Button.new()
	button.pressed.connect(func() -> void: presses.append(words))
	game.screen.add_child(button)
	button.size = Vector2(80.0, 40.0)
	return button


## Whether the view has a list that is too long, with a button showing in it.
func _drags_a_list(view: String, root: Control) -> bool:
	for button: Control in Pressables.under(root):
		var lists: Array[Node] = Misfits.scrollers_of(button)
		if button is BaseButton and lists and lists[0].get_v_scroll_bar().visible:
			var before: int = lists[0].scroll_vertical
			var presses: Array[bool] = []
			button.pressed.connect(func() -> void: presses.append(true))
			await _drag(Pressables.area_of(button).get_center(), 8.0 if before > 0 else -8.0)
			check(lists[0].scroll_vertical != before, "the list of %s scrolls" % view)
			check(presses.is_empty(), "nothing of %s is pressed" % view)
			return true
	return false


func _drag(point: Vector2, step: float) -> void:
	await get_tree().create_timer(Thumb.DOUBLE_TAP_SECONDS).timeout
	finger(0, true, point)
	for _step: int in 4:
		point.y += step
		var drag: InputEventScreenDrag = InputEventScreenDrag.new()
		drag.position = point
		drag.relative = Vector2(0.0, step)
		harness.send(drag)
		await harness.frames(1)
	finger(0, false, point)
	await settle()
