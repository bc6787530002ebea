extends ModdingTrial
## Those of the look's targets that need the engine. A test prints its figure for docs/look.md.

const HOME_HOLDS = "--set=party.speaker.health=100000"
## One for each pass of docs/look.md.
const WORLD_DRAW_CALLS: int = 7
## With the HUD, whose own vary with what it shows.
const MOST_DRAW_CALLS: int = 100
## In art pixels below the picture's middle.
const FAR_DOWN: float = 100.0


func test_the_picture_is_shifted_so_that_she_holds_steady_in_the_window() -> void:
	await start(["--screen=night", "--seed=7"])
	harness.hold(true)
	# Far enough to leave the shake of the booting speakers behind.
	await fly(Vector2(1, 1), 240)
	harness.rush(60)
	var from: Vector2 = place_of(witch())
	var wobble: float = _wobble(60)
	check(place_of(witch()).distance_to(from) > 15.0, "she flew")
	check(wobble <= 0.25, "she holds steady, not %f" % wobble)
	await fly(Vector2.LEFT, 0)
	check(_wobble(30) > 0.25, "a turn does move her on the screen")


func test_a_late_night_takes_few_draw_calls() -> void:
	await start(["--seed=7", "--bot=skilled", "--wave=28", HOME_HOLDS])
	harness.draw(true)
	await harness.frames(3)
	var calls: int = game.night_screen.world.draw_calls()
	var in_all: float = harness.figures()["draw_calls"]
	print("        %d for the world, %d in all" % [calls, in_all])
	check_equal(harness.state()["wave"], 28.0, "the wave")
	check_equal(calls, WORLD_DRAW_CALLS, "the number for the world")
	check(in_all <= MOST_DRAW_CALLS, "the HUD adds few more, not %d in all" % in_all)


func test_saving_a_file_of_the_look_changes_the_running_picture() -> void:
	await launch_modded(["--screen=night"])
	var view: NightView = game.night_screen.world.view
	var at_first: float = view.witch_pixel().y
	check(at_first > -FAR_DOWN and at_first < FAR_DOWN, "she is near the middle, not %f" % at_first)
	write("look/camera", '{"framing": {"at_decks": 30}}')
	await expect_soon(func() -> bool: return view.witch_pixel().y > FAR_DOWN, "the camera rises")


func test_the_dancefloor_flashes_at_most_three_times_a_second_at_the_top_tempo() -> void:
	await start(["--screen=night", "--set=party.tempo.arc=[180,180,180,180,180,180,180,180,180]"])
	var meter: FlashMeter = await _check_flashes("dancefloor", "7")
	check(meter.most_in_a_second(30) <= 3.0, "even out of step, there are at most three")


func test_a_drop_and_the_finale_flash_at_most_three_times_a_second() -> void:
	await start(["--screen=night"])
	await _check_flashes("drop", "7")
	await _check_flashes("finale", "1")


func test_the_flash_meter_counts_a_large_strobe_and_not_a_small_one() -> void:
	for side: int in [40, 10]:
		var meter: FlashMeter = FlashMeter.new()
		for frame: int in 60:
			var picture: Image = Image.create_empty(192, 108, false, Image.FORMAT_RGB8)
			if frame % 6 < 3:
				picture.fill_rect(Rect2i(80, 40, side, side), Color.GRAY)
			meter.add(picture)
		check_equal(meter.most_in_a_second(30), 5.0 if side == 40 else 0.0, "the count")
		check_equal(meter.most_together(30), 5.0 if side == 40 else 0.0, "the count together")


func test_the_flash_meter_counts_the_fastest_strobe_and_not_stripes_that_scroll() -> void:
	var strobe: FlashMeter = FlashMeter.new()
	var stripes: FlashMeter = FlashMeter.new()
	for frame: int in 60:
		var picture: Image = Image.create_empty(192, 108, false, Image.FORMAT_RGB8)
		for left: int in range(frame % 8 * 4 - 32, 192, 32):
			picture.fill_rect(Rect2i(left, 0, 16, 108), Color.GRAY)
		stripes.add(picture)
		picture.fill(Color.GRAY if frame % 2 else Color.BLACK)
		strobe.add(picture)
	check_equal(strobe.most_together(30), 15.0, "the strobe")
	check(stripes.most_together(30) <= 1.0 and stripes.most_in_a_second(30) > 3.0, "the stripes")


func test_a_scene_staged_twice_gives_the_same_picture() -> void:
	var pictures: Array[PackedByteArray] = []
	for night_seed: String in ["7", "7", "8"]:
		await start(["--screen=night"])
		check(harness.stage("boot", night_seed), "the scene comes")
		await harness.frames(3)
		pictures.append((await harness.picture()).get_data())
	check(pictures[0] == pictures[1], "one seed gives one picture")
	check(pictures[0] != pictures[2], "another gives another")


## From a second and a half before the scene, so that a drop is seen to land.
func _check_flashes(scene: String, night_seed: String) -> FlashMeter:
	# The same art pixels, unscaled, cost a software renderer far less.
	var window: Vector2i = get_window().size
	get_window().size = window / 2
	await harness.frames(2)
	harness.restart(night_seed)
	check(NightStaging.stage(game.night_screen.night, scene, 90), "the %s comes" % scene)
	game.night_screen.world.settle()
	var meter: FlashMeter = FlashMeter.new()
	for _frame: int in 4 * 30:
		harness.rush(2)
		meter.add(await harness.picture())
	get_window().size = window
	var flashes: float = meter.most_together(30)
	var figures: Array = [flashes, meter.most_in_a_second(30), scene]
	print("        %.1f large flashes a second, and %.1f out of step, in the %s" % figures)
	check(flashes <= 3.0, "the %s has at most three, not %f" % [scene, flashes])
	return meter


## The furthest that she moves in the window from one frame to the next.
func _wobble(frames: int) -> float:
	var world: World = game.night_screen.world
	var most: float = 0.0
	for _frame: int in frames:
		var was: Vector2 = world.witch_in_window()
		harness.rush(1)
		most = maxf(most, world.witch_in_window().distance_to(was))
	return most
