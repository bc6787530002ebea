extends Trial
## The look's targets, measured through the harness. Each test prints its figure for docs/look.md.

const HOME_HOLDS = "--set=party.speaker.health=100000"


func test_she_holds_steady_in_flight_at_60_and_144_hz() -> void:
	await start(["--screen=night", "--seed=7"])
	for is_aloft: bool in [false, true]:
		for rate: float in [60.0, 144.0]:
			await _set_off(Vector2(1, 1), is_aloft)
			# Long enough for full boost, and to leave the shake of the booting speakers behind.
			harness.rush(int(rate * 4.0), rate)
			var from: Vector2 = place_of(witch())
			var wobble: float = _wobble(int(rate * 2.0), rate)
			print("        aloft %s, %d Hz: %.2f pixels" % [is_aloft, rate, wobble])
			check(place_of(witch()).distance_to(from) > 35.0, "she flew")
			check(wobble <= 0.25, "she holds steady, not %f at %d Hz" % [wobble, rate])
	await fly(Vector2.LEFT, 0)
	check(_wobble(30, 60.0) > 0.25, "a turn does move her on the screen")


func test_a_boosted_flight_has_no_pops() -> void:
	await start(["--screen=night", "--seed=7"])
	var view: NightView
	for way: Vector2 in [Vector2.UP, Vector2.RIGHT, Vector2.DOWN]:
		await _set_off(way, true)
		view = game.night_screen.world.view
		view.pops()
		harness.rush(10 * 60)
		print("        %d pops in %d m" % [view.pops(), place_of(witch()).length()])
		check(place_of(witch()).length() > 650.0, "she was boosted")
		check_equal(view.pops(), 0, "the number of pops")
	harness.watch([Vector2(200, 200)])
	harness.rush(1)
	harness.watch([Vector2(200, 230)])
	check(view.pops() > 0, "a cut of the camera is logged as pops")


func test_the_world_takes_few_draw_calls_at_wave_28() -> void:
	await start(["--seed=7", "--bot=skilled", "--wave=28", HOME_HOLDS])
	await harness.frames(3)
	var calls: int = game.night_screen.world.draw_calls()
	print("        %d for the world, %d in all" % [calls, harness.figures()["draw_calls"]])
	check_equal(harness.state()["wave"], 28.0, "the wave")
	check(calls > 0 and calls <= 60, "it takes few draw calls, not %d" % calls)


func test_the_dancefloor_flashes_at_most_three_times_a_second_at_the_top_tempo() -> void:
	await start(["--screen=night", "--set=party.tempo.arc=[180,180,180,180,180,180,180,180,180]"])
	check(harness.stage("dancefloor", "7"), "the scene comes")
	var meter: FlashMeter = FlashMeter.new()
	for _frame: int in 4 * 30:
		harness.rush(2)
		meter.add(await harness.picture())
	var flashes: float = meter.most_in_a_second(30)
	print("        %.1f large flashes a second" % flashes)
	check(flashes <= 3.0, "there are at most three, not %f" % flashes)


func test_the_flash_meter_counts_a_large_strobe_and_not_a_small_one() -> void:
	for side: int in [40, 10]:
		var meter: FlashMeter = FlashMeter.new()
		for frame: int in 60:
			var picture: Image = Image.create_empty(192, 108, false, Image.FORMAT_RGB8)
			if frame % 6 < 3:
				picture.fill_rect(Rect2i(80, 40, side, side), Color.GRAY)
			meter.add(picture)
		check_equal(meter.most_in_a_second(30), 5.0 if side == 40 else 0.0, "the count")


func test_a_scene_staged_twice_gives_the_same_picture() -> void:
	var pictures: Array[PackedByteArray] = []
	for night_seed: String in ["7", "7", "8"]:
		await start(["--screen=night"])
		check(harness.stage("boot", night_seed), "the scene comes")
		await harness.frames(3)
		pictures.append((await harness.picture()).get_data())
	check(pictures[0] == pictures[1], "one seed gives one picture")
	check(pictures[0] != pictures[2], "another gives another")


func _set_off(way: Vector2, is_aloft: bool) -> void:
	harness.restart("7")
	await fly(way, 0)
	harness.rush(60)
	if is_aloft:
		harness.hold(false)
		await tap(KEY_SPACE)
		harness.hold(true)
		harness.rush(60)


## The furthest that she moves in the window from one frame to the next.
func _wobble(frames: int, rate: float) -> float:
	var world: World = game.night_screen.world
	var most: float = 0.0
	for _frame: int in frames:
		var was: Vector2 = world.witch_in_window()
		harness.rush(1, rate)
		most = maxf(most, world.witch_in_window().distance_to(was))
	return most
