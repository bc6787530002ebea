extends Trial
## The game draws a real picture.


func test_the_forest_is_lit_varied_and_small_in_memory() -> void:
	await start(["--seed=7", "--bot=skilled", "--wave=2"])
	var picture: Image = await harness.picture()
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
		harness.figures()["texture_bytes"] < 150e6,
		"textures stay under 150 MB: %s" % harness.figures()
	)
