extends ModdingTrial
## Config that is saved while a night is being played, and the debug overlay.

const SLOW: String = '{"ground": {"speed": 5}}'


func test_tuning_applies_a_saved_file_and_outlives_a_bad_one() -> void:
	await launch_modded(["--screen=night"])
	var night: Night = game.night_screen.night
	var tuning: LiveTuning = _overlay().live_tuning
	await fly(Vector2.DOWN, 120)
	var usual: float = await _speed()
	check(night.is_fair() and not tuning.mark.visible, "the night starts as a ranked one")

	var steps: int = night.steps_played()
	await _save("witch", SLOW)
	check(night.steps_played() >= steps, "the night goes on from where it was")
	var slow: float = await _speed()
	check(absf(slow - 5.0) < 0.5 and usual > 15.0, "she slows from %s to 5, not %s" % [usual, slow])
	check(not night.is_fair() and tuning.mark.visible, "it is marked, and sets no record")

	write("witch", '{"ground": {"speed": 30,\n"hover": 1,5}}')
	await expect_soon(tuning.trouble.is_visible_in_tree, "the mistake is shown")
	check("line 2" in tuning.trouble.text and "point" in tuning.trouble.text, tuning.trouble.text)
	check(absf(await _speed() - slow) < 0.5, "the old values stay")

	await _save("witch", "{}")
	check(not tuning.trouble.is_visible_in_tree(), "the mistake goes once it is mended")
	check(absf(await _speed() - usual) < 0.5, "the shipped speed is back")
	check(night.is_modified() and not night.is_fair(), "the night stays modified")


func test_tuning_reaches_the_art_the_music_and_the_island() -> void:
	await launch_modded(["--screen=night", "--weather=clear"])
	harness.hold(true)
	var before: Image = await harness.picture()
	await _save("art/props/kit", '{"materials": {"bark": {"colour": [0.5, 1, 1]}}}')
	var change: Dictionary = before.compute_image_metrics(await harness.picture(), false)
	check(change["mean"] > 0.3, "the treehouse is dyed: the mean change is %s" % change["mean"])

	await _save("music/set", '{"boot": {"section": "house"}}')
	harness.hold(false)
	await expect_soon(func() -> bool: return harness.state()["section"] == "house", "house plays")

	harness.advance(600)
	await _save("island", '{"coast": {"beach": 40}}')
	check(harness.state()["steps"] < 600, "another island begins the night again")
	check_equal(harness.state()["seed"], "7", "its seed")


func test_overlay_freezes_steps_and_logs() -> void:
	await start(["--seed=7", "--arena=wolf*4@2,boar*3@1"])
	var overlay: Overlay = _overlay()
	var night: Night = game.night_screen.night
	check(not overlay.panel.visible, "it starts hidden")
	await tap(Overlay.TOGGLE_KEY)
	var figures: String = overlay.readout.text
	check(overlay.panel.visible and "posted: 4 fighters" in figures, "it counts sides: " + figures)
	check(Timings.mean(overlay.timings.steps) > 0.0, "it times steps")
	var sides: Array[SideStrength] = seat().strengths()
	check(sides[1].value > sides[3].value, "four adults are worth more than three young")

	await tap(Overlay.FREEZE_KEY)
	var frozen: int = night.steps_played()
	await harness.frames(3)
	check_equal(night.steps_played(), frozen, "the step while frozen")
	await tap(Overlay.STEP_KEY)
	check_equal(night.steps_played(), frozen + 1, "the step after one more")

	var stalls: int = overlay.timings.stall_count
	OS.delay_msec(int(Timings.STALL_MSEC))
	for _five_seconds: int in 4:
		harness.advance(300)
		await harness.frames(2)
	check(overlay.timings.stall_count > stalls, "the stall is logged")
	var lines: PackedStringArray = overlay.playtest.as_csv().split("\n", false)
	var seconds: Array = Array(lines).map(
		func(line: String) -> String: return line.get_slice(",", 0)
	)
	check_equal(seconds, ["seconds", "0", "10", "20"], "the log's first column")
	await tap(Overlay.FREEZE_KEY)
	check(night.steps_played() > frozen + 1201, "the night runs again")


func _overlay() -> Overlay:
	return game.get_node(^"Overlay")


func _save(file: String, text: String) -> void:
	var revision: int = game.content.revision
	write(file, text)
	await expect_soon(func() -> bool: return game.content.revision > revision, file + " is read")


## Metres a second, over a stretch flown at full tilt.
func _speed() -> float:
	await fly(Vector2.DOWN, 30)
	var from: Vector2 = place_of(witch())
	harness.advance(6)
	return from.distance_to(place_of(witch())) * 10.0
