extends Trial
## The engine plays the same night as the `coven` program.


func test_a_bots_night_has_the_programs_fingerprint() -> void:
	await start(["--seed=7", "--bot=skilled"])
	# Some steps by frames and the rest at once, since both ways must agree.
	await harness.frames(20)
	harness.hold(true)
	harness.advance(7200 - int(harness.state()["steps"]))
	var expected: Dictionary = coven(["run", "--seed=7", "--bot=skilled", "--steps=7200"])
	check(expected.get("wave", 0) >= 1, "a wave has landed")
	for fact: String in ["seed", "steps", "wave", "creatures", "fingerprint"]:
		check_equal(harness.state()[fact], expected.get(fact), fact)


func test_a_players_night_is_stored_and_replays() -> void:
	await start(["--seed=18446744073709551615"])
	await fly(Vector2(1.0, 1.0), 200)
	await tap(KEY_SHIFT)
	await fly(Vector2.LEFT, 200)
	await tap(KEY_ESCAPE)
	Storage.finish()
	var replayed: Dictionary = coven(
		[
			"replay",
			OS.get_user_data_dir().path_join("recordings/%d.coven" % game.recordings.list()[0].id)
		]
	)
	check_equal(replayed.get("seed"), "18446744073709551615", "the seed")
	check_equal(replayed.get("fingerprint"), harness.state()["fingerprint"], "the fingerprint")


func test_bad_config_is_named() -> void:
	var switches: Switches = Switches.from_arguments(["--set=witch.blink.distance=far"])
	check_equal(
		Content.read(switches).problem(),
		'witch.json: blink.distance: expected a number from 1 to 40, found "far"',
		"the problem"
	)
