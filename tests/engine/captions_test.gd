extends Trial
## Captions. Which sounds a night makes is tested in `rust/view`.


func test_captions_say_what_was_heard_and_point_to_it() -> void:
	await start(["--seed=7"])
	var captions: Captions = game.night_screen.sound.captions
	Settings.captions = true
	check(NightStaging.stage(seat().night(), "legend", 0), "the scene comes")
	await harness.frames(3)
	var moans: Array[Caption] = captions.shown().filter(
		func(caption: Caption) -> bool: return caption.words == "A legend moans in its sleep"
	)
	check_equal(moans.size(), 1, "the number of captions for the legend")
	var legends: Array = nearby().filter(
		func(creature: Dictionary) -> bool: return creature["level"] == "Legend"
	)
	var to_legend: Vector2 = seat().place().direction_to(place_of(legends[0]))
	check(moans[0].direction().dot(to_legend) > 0.7, "its arrow points to the legend")
	Settings.captions = false
	await harness.frames(1)
	check(not captions.visible, "the setting hides them")
