extends NightTrial
## A coven's night is kept apart from her solo save, earns once, and has its own morning.


func test_a_friend_moves_the_night_to_the_covens_slot_and_leaves_her_solo_save() -> void:
	await begin_party()
	await advance(45)
	var alone: String = harness.state()["fingerprint"]
	await _welcome_a_friend()
	var together: String = harness.state()["fingerprint"]
	await launch([])
	check_equal(saved_fingerprints(), [together, alone], "the saved nights")
	check_equal(game.recordings.list().size(), 1, "the recordings")
	check_equal(game.profile.measure("nights"), 1, "the nights counted")

	await click("ContinueSecond")
	await reach(&"night")
	check_equal(harness.state()["fingerprint"], alone, "the solo night resumed")
	await _welcome_a_friend()
	await launch([])
	check_equal(saved_fingerprints()[1], alone, "the solo save, after a second friend")
	check_equal(SavedNight.replaced(game.content).map(fingerprint_of), [together], "the one kept")
	check_equal(game.recordings.list().size(), 2, "the recordings of two covens")
	check_equal(game.profile.measure("nights"), 1, "the nights counted by then")


func test_a_guest_keeps_her_own_witch_and_rejoins_without_counting_twice() -> void:
	await launch([])
	var hosts: Night = Night.begin(game.content, game.switches, "7")
	Seat.own_in(hosts).hold(Vector2.RIGHT, Vector2.RIGHT, Seat.RISE)
	NightStaging.advance(hosts, 6000)
	NightStaging.seat_a_friend(hosts, "")
	for _sitting: int in 2:
		NightStaging.advance(hosts, 300)
		game.cut_to(&"night", NightScreen.arguments(NightStaging.as_sent(hosts)))
		await harness.frames(5)
		await launch([])
	check(hosts.wave() > 0, "a wave had landed")
	check_equal(game.profile.measure("nights"), 1, "the nights counted")
	check_equal(game.profile.measure("best_wave"), 0, "her solo record")
	check_equal(game.profile.coven_record("best_wave"), 0, "the waves that she was at")
	check_equal(SavedNight.replaced(game.content).size(), 0, "the nights replaced")
	var saved: SavedNight = SavedNight.all(game.content)[0]
	var hers: Seat = Seat.own_in(saved.night)
	check(saved.is_coven(), "it is in the coven's slot")
	check(hers.place().distance_to(Seat.own_in(hosts).place()) > 20.0, "she is not the host")


func test_the_morning_and_the_records_show_the_coven() -> void:
	await begin_party()
	for _friend: int in 3:
		await _welcome_a_friend()
	var night: Night = game.night_screen.night
	while night.wave() == 0:
		night.frame(0.1)
		game.profile.follow(seat())
	await go_to_bed()
	var picture: GroupPicture = control("Picture")
	check_equal(picture.boxes().size(), 4, "the number in the picture")
	check("A coven of 4" in (control("Facts") as Label).text, "it is called a coven")
	var best: int = game.profile.coven_record("best_wave")
	check(best > 0 and game.profile.measure("best_wave") == 0, "the record is the coven's")
	check_equal((control("Best") as Label).text, str(best), "the best that is shown")
	game.cut_to(&"bestiary")
	await harness.frames(2)
	var rows: Array[Node] = game.screen.find_children("Coven*", "Label", true, false)
	check(rows.any(func(it: Label) -> bool: return it.text == str(best)), "the bestiary has it")


func _welcome_a_friend() -> void:
	harness.hold(true)
	NightStaging.seat_a_friend(game.night_screen.night, "")
	await advance(30)
	await harness.frames(2)
