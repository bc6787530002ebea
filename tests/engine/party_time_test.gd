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
	var moment: Dictionary = {"what": "knockout", "subject": "", "number": 1, "seconds": 95.0}
	var told: PackedStringArray = Recap.lines([moment], game.profile, 90.0)
	check(told[0].begins_with("0:05"), "%s is timed from the party's start" % told[0])
