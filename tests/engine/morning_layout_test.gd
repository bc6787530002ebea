extends FitTrial
## The morning opens from the night's card, with nothing to press where she has just pressed.


func test_the_morning_has_no_button_under_the_thumb_that_sent_her_to_bed() -> void:
	await start(["--seed=7"])
	await fly(Vector2.RIGHT, 120)
	var night: Night = game.night_screen.night
	for card: String in ["pause", "end"]:
		var thumbs: Array[Rect2] = []
		game.cut_to(&"night", NightScreen.arguments(night, true))
		await settle()
		game.night_screen.pause()
		Device.last_used = Device.Kind.TOUCH
		await in_every_layout(func() -> void: thumbs.append(named("Bed").get_global_rect()))
		for _minute: int in 20:
			harness.advance(0 if night.is_over() else 3600)
		game.cut_to(&"morning", Morning.arguments(night))
		await settle()
		await in_every_layout(
			func() -> void: note(card, Misfits.new(game.screen).under_thumb(thumbs.pop_front()))
		)
