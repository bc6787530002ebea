extends MenuTrial
## The party's time begins as she leaves the decks.


func test_party_time_leaves_out_the_wait_at_the_decks() -> void:
	await start_afresh(["--seed=7"])
	await click("Start")
	await reach(&"night")
	await fly(Vector2.ZERO, 90 * 60)
	var night: Night = game.night_screen.night
	check_equal(night.seconds(), 0.0, "the time at the decks")
	await fly(Vector2.RIGHT, 150)
	await fly(Vector2.ZERO, 0)
	await tap(KEY_ESCAPE)
	await click("Bed")
	await reach(&"morning")
	check_equal((control("Time") as Label).text, "0:02", "the morning's time")
	check_equal(game.profile.measure("longest_night"), 2, "the longest night")
	var titles: Array = control("Chart").find_children("Title", "Label", true, false).map(
		func(title: Label) -> String: return title.text
	)
	check("Home's speakers, of 12" in titles, "%s counts every speaker" % [titles])


func test_party_time_is_what_the_recap_counts() -> void:
	await start(["--seed=7"])
	harness.hold(true)
	harness.advance(90 * 60)
	var night: Night = seat().night()
	NightStaging.play_for(Profile.scratch(game.content), seat(), "idle", 1)
	var expected: String = "%s  The first wave landed." % Words.minutes(night.seconds())
	check(night.clock_seconds() > night.seconds() + 89.0, "she waited at the decks")
	check_equal(Recap.lines(night)[-1], expected, "the line")
