extends Trial
## The game draws a real picture and makes real sound.


func test_the_forest_is_lit_varied_and_cheap_to_draw() -> void:
	await start(["--seed=7", "--bot=skilled", "--wave=2"])
	var picture: Image = await door.picture()
	var colours: Dictionary[Color, bool] = {}
	var greys: Array[float] = []
	for y: int in range(0, picture.get_height(), 6):
		for x: int in range(0, picture.get_width(), 6):
			colours[picture.get_pixel(x, y)] = true
			greys.append(picture.get_pixel(x, y).get_luminance() * 255.0)
	greys.sort()
	check(colours.size() > 2000, "there are many colours, not %d" % colours.size())
	check(greys[greys.size() * 9 / 10] > 40.0, "the brightest tenth is above 40")
	check(
		door.figures()["texture_bytes"] < 150e6, "textures stay under 150 MB: %s" % door.figures()
	)
	check(door.figures()["draw_calls"] <= 60, "it takes few draw calls: %s" % door.figures())


func test_the_conductor_plays_through_the_music_bus() -> void:
	var ear: AudioEffectCapture = AudioEffectCapture.new()
	ear.buffer_length = 10.0
	var bus: int = AudioServer.get_bus_index(&"Music")
	AudioServer.add_bus_effect(bus, ear)
	await start(["--seed=7", "--bot=idle", "--wave=1"])
	var peak: float = 0.0
	for _frame: int in 600:
		await door.frames(1)
		for sample: Vector2 in ear.get_buffer(ear.get_frames_available()):
			peak = maxf(peak, absf(sample.x))
		if peak > 0.05:
			break
	AudioServer.remove_bus_effect(bus, AudioServer.get_bus_effect_count(bus) - 1)
	check(peak > 0.05, "the bus carries music, not a peak of %f" % peak)
	check(door.state()["section"] != "", "a section is playing")


func test_a_throw_makes_a_sound() -> void:
	await start(["--seed=7"])
	await fly(Vector2.DOWN, 60)
	var effects: Effects = Effects.of(game.screen.night)
	game.screen.night.frame(1.0 / 60.0, Vector2.ZERO, Vector2.DOWN, Night.THROW)
	var heard: Array[Effect] = effects.hear(0)
	check_equal(heard.size(), 1, "the number of effects")
	check(heard[0].clip.get_length() > 0.02 and heard[0].volume > 0.0, "it can be heard")
