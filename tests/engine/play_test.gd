extends Trial
## Real key and mouse events play the game.

const PATIENCE: int = 40


func test_keys_fly_blink_rise_and_land() -> void:
	await start(["--seed=7"])
	var decks: Vector2 = place_of(witch())
	await fly(Vector2.DOWN, 60)
	var flown: Vector2 = place_of(witch()) - decks
	check(flown.y > 15.0 and is_zero_approx(flown.x), "S flies south, not by %s" % flown)

	await fly(Vector2.ZERO, 30)
	var before: Vector2 = place_of(witch())
	var east: Vector2 = harness.in_window(before + Vector2.RIGHT * 20.0, PlayerInput.AIM_HEIGHT)
	mouse(MOUSE_BUTTON_RIGHT, true, east)
	mouse(MOUSE_BUTTON_RIGHT, false, east)
	await harness.frames(2)
	var blinked: Vector2 = place_of(witch()) - before
	check(
		blinked.distance_to(Vector2(10.0, 0.0)) < 0.5,
		"she blinks to the cursor, not by %s" % blinked
	)

	for risen: float in [1.0, 0.0]:
		await tap(KEY_SPACE)
		harness.advance(60)
		check_equal(witch()["risen"], risen, "her height")


func test_the_rise_icon_is_dark_for_as_long_as_landing_keeps_her_down() -> void:
	await start(["--seed=7"])
	var icon: TextureProgressBar = game.night_screen.pane.hud.get_node(^"%Rise")
	await fly(Vector2.DOWN, 60)
	await fly(Vector2.ZERO, 30)
	for _up_and_down: int in 2:
		await tap(KEY_SPACE)
		harness.advance(60)
	await tap(KEY_SPACE)
	check(icon.value < 0.5, "it is dark after she lands, not at %s" % icon.value)
	check_equal(witch()["risen"], 0.0, "her height while it is dark")
	harness.advance(180)
	await tap(KEY_SPACE)
	check_equal(icon.value, 1.0, "the icon three seconds later")
	check(witch()["risen"] > 0.0, "she rises once it is lit")


func test_she_wins_over_leashes_and_posts_an_animal() -> void:
	await start(["--seed=7", "--set=witch.health.hits=12", "--set=creatures.hunt.attack_within=5"])
	await _travel_to(seat().map_places().next_stone.place)
	var number: float = _nearest_baby()["number"]
	check_equal(_animal(number)["side"], "wild", "its side at first")

	await _court(number)
	check_equal(_animal(number)["side"], "happy", "its side after her letters")

	for _try: int in PATIENCE:
		if _animal(number)["side"] != "happy":
			break
		await _travel_to(place_of(_animal(number)))
		if sigil_action() == SigilPrompt.TAKE_RUNE:
			await tap(KEY_E)
	check_equal(_animal(number)["side"], "leashed", "its side after E")

	await _travel_to(Vector2.ZERO)
	await tap(KEY_E)
	check_equal(_animal(number)["side"], "posted", "its side after E again")


func test_pause_and_the_map_stop_the_night() -> void:
	await start(["--seed=7"])
	await fly(Vector2.DOWN, 10)
	for code: Key in [KEY_ESCAPE, KEY_TAB]:
		await tap(code)
		var steps: float = harness.state()["steps"]
		await harness.frames(3)
		check_equal(harness.state()["steps"], steps, "the step while stopped")
		await tap(code)
		check(harness.state()["steps"] > steps, "the night goes on again")
	await tap(KEY_TAB)
	var close: Control = game.night_screen.pane.map.get_node(^"%Close")
	var point: Vector2 = close.get_global_rect().get_center() * get_window().content_scale_factor
	for is_pressed: bool in [true, false]:
		mouse(MOUSE_BUTTON_LEFT, is_pressed, point)
	await harness.frames(2)
	check(not harness.state()["paused"], "the map's button closes it")


func test_a_lost_night_offers_another() -> void:
	await start(["--seed=7", "--set=party.speaker.health=1", "--set=party.soundsystem.health=1"])
	await fly(Vector2.DOWN, 60)
	await fly(Vector2.ZERO, 0)
	await tap(KEY_SPACE)
	for _minute: int in PATIENCE:
		if not harness.state()["over"]:
			harness.advance(3600)
	check(harness.state()["over"], "the party is over")
	await tap(KEY_ESCAPE)
	await tap(KEY_ENTER)
	await reach(&"morning")
	await tap(KEY_ENTER)
	await reach(&"night")
	check(not harness.state()["over"] and harness.state()["seed"] != "7", "a new night has begun")


func test_the_end_card_waits_for_the_map_and_for_a_photo() -> void:
	await start(["--seed=7", "--set=party.speaker.health=1", "--set=party.soundsystem.health=1"])
	await fly(Vector2.DOWN, 60)
	await fly(Vector2.ZERO, 0)
	await tap(KEY_SPACE)
	var screen: NightScreen = game.night_screen
	for _frame: int in PATIENCE * 600:
		if not screen.night.is_over():
			screen.night.frame(0.1)
	check(screen.night.is_over(), "the party is over")
	var card: NightCard = screen.get_node(^"%Card")
	card.show_later(screen.night)
	for code: Key in [KEY_TAB, KEY_P]:
		await tap(code)
		Engine.time_scale = 60.0
		await get_tree().create_timer(NightCard.SECONDS_TO_WATCH + 1.0).timeout
		Engine.time_scale = 1.0
		check(
			screen.is_paused() and not card.visible, "it waits for " + OS.get_keycode_string(code)
		)
		await tap(code)
	for _second: int in NightCard.SECONDS_TO_WATCH:
		screen.play_frame(1.0)
	check(card.visible, "it comes once she has watched the end")


func _travel_to(goal: Vector2) -> void:
	for _leg: int in PATIENCE:
		var away: Vector2 = goal - place_of(witch())
		if away.length() < 3.0:
			break
		await fly(away, int(away.length() * 1.8))
	await fly(Vector2.ZERO, 6)


func _court(number: float) -> void:
	for _letter: int in PATIENCE:
		var animal: Dictionary = _animal(number)
		if animal["side"] != "wild":
			return
		var away: Vector2 = place_of(animal) - place_of(witch())
		if away.length() > 14.0:
			await _travel_to(place_of(animal) - away.normalized() * 9.0)
		var point: Vector2 = harness.in_window(place_of(_animal(number)), PlayerInput.AIM_HEIGHT)
		mouse(MOUSE_BUTTON_LEFT, true, point)
		await harness.frames(2)
		mouse(MOUSE_BUTTON_LEFT, false, point)
		await harness.frames(2)
		harness.advance(34)


func _nearest_baby() -> Dictionary:
	var here: Vector2 = place_of(witch())
	var nearest: Dictionary = {"place": [INF, INF]}
	for animal: Dictionary in harness.state()["nearby"]:
		if (
			animal["level"] == "Baby"
			and place_of(animal).distance_to(here) < place_of(nearest).distance_to(here)
		):
			nearest = animal
	return nearest


func _animal(number: float) -> Dictionary:
	for animal: Dictionary in harness.state()["nearby"]:
		if animal["number"] == number:
			return animal
	return {"side": "out of sight", "place": witch()["place"]}
