extends NightTrial
## Several players at one machine, each with a device of her own.

const IDLE_BUTTON: JoyButton = JOY_BUTTON_LEFT_STICK
const HALVES_AND_QUARTERS: Array[Vector2i] = [Vector2i(1280, 720), Vector2i(1920, 1080)]


func test_couch_two_pads_join_fly_their_own_witches_leave_and_join_again() -> void:
	await _begin()
	for pad: int in [3, 5]:
		await _join(pad)
	check_equal(harness.state()["panes"], [0, 1, 2], "the panes")
	check_equal(await _moved_by(3), [1], "those whom the first pad flies")
	check_equal(await _moved_by(5), [2], "those whom the second flies")
	check_equal(await _moved_by(7), [], "those whom a pad that has not joined flies")
	var before: Array = _places()
	await fly(Vector2.LEFT, 20)
	await fly(Vector2.ZERO, 30)
	check_equal(_moved_since(before), [0], "those whom the keys fly")

	await _leave(3)
	check_equal(_presences(), ["here", "gone", "here"], "the witches once one has left")
	check_equal(harness.state()["panes"], [0, 2], "the panes then")
	await _leave(5)
	check(game.night_screen.pane.get_viewport() == get_window(), "she has the window again")
	for pad: int in [5, 3]:
		await _join(pad)
	check_equal(_presences(), ["here", "here", "here"], "the witches once both are back")
	check_equal([await _moved_by(5), await _moved_by(3)], [[1], [2]], "those whom they fly now")


func test_couch_start_pauses_for_a_pad_that_is_playing_and_a_guest_may_think_again() -> void:
	await _begin()
	await press(IDLE_BUTTON, 3)
	Input.joy_connection_changed.emit(3, false)
	await press(JOY_BUTTON_START, 1)
	check(not (harness.state()["paused"] or _couch().split.visible), "a new pad replaces her own")
	await press(JOY_BUTTON_START, 1)
	check(harness.state()["paused"] and not _couch().split.visible, "her own pad pauses")
	await press(JOY_BUTTON_START, 2)
	var steps: float = harness.state()["steps"]
	await press(JOY_BUTTON_DPAD_RIGHT, 2)
	check(_couch().split.visible and harness.state()["steps"] > steps, "she chooses as it goes on")
	await press(JOY_BUTTON_B, 2)
	check(not _couch().split.visible and _presences() == ["here"], "it is a solo night still")
	await _join(2)
	check_equal([await _moved_by(1), await _moved_by(2)], [[0], [1]], "those whom they fly")
	await press(JOY_BUTTON_START, 2)
	check(harness.state()["paused"], "a guest pauses")
	await click("Photo")
	check(harness.state()["photo"] and not _couch().split.visible, "a photo has the whole window")
	await tap(KEY_ESCAPE)
	await press(JOY_BUTTON_START, 1)
	check(_couch().split.visible and not harness.state()["paused"], "anyone resumes")
	_couch().door.most_players = 2
	await press(JOY_BUTTON_START, 4)
	check(was_told("two can share") and _couch().split.frames.size() == 2, "one too many is told")


func test_couch_an_unplugged_pads_witch_waits_for_it_or_for_another() -> void:
	await _begin()
	await _join(1)
	for pad: int in [1, 6]:
		Input.joy_connection_changed.emit(1, false)
		check(harness.state()["paused"], "the night pauses")
		await tap(KEY_ESCAPE)
		check_equal(_presences(), ["here", "away"], "the witches without the pad")
		if pad == 1:
			Input.joy_connection_changed.emit(1, true)
		else:
			await press(JOY_BUTTON_START, pad)
		check_equal(await _moved_by(pad), [1], "those whom pad %d flies" % pad)
	Input.joy_connection_changed.emit(6, false)
	await tap(KEY_ESCAPE)
	await advance(31 * 60)
	check_equal(harness.state()["panes"], [0], "the panes once she has been away too long")


func test_couch_each_has_her_own_prompts_map_and_pings() -> void:
	await _begin()
	await tap(KEY_G)
	check_equal(harness.state()["pings"], [], "the pings of a solo night")
	check(game.night_screen.pane.hud.tutorial.visible, "alone she is taught")
	PadLayout.pretended = {1: "PS5 Controller 054c"}
	await _join(1)
	check(not game.night_screen.pane.hud.tutorial.visible, "with a friend she is not")
	var hints: Array = _couch().panes.map(
		func(pane: Pane) -> String: return pane.hud.get_node(^"%PingHint").text
	)
	check_equal(hints, ["Ping: G", "Ping: R3"], "the prompts")
	await press(JOY_BUTTON_RIGHT_STICK, 1)
	var first: Array = harness.state()["pings"]
	check(first.size() == 1 and place_of(first[0]).distance_to(_places()[1]) < 1.0, "she pings")
	await press(JOY_BUTTON_BACK, 1)
	check(_couch().panes[1].map.visible and not harness.state()["paused"], "her map stops nobody")
	await press(JOY_BUTTON_RIGHT_STICK, 1)
	check_equal(harness.state()["pings"], first, "the pings after one too soon")
	check_equal(await _moved_by(1), [], "those whom she flies from her map")
	await advance(60)
	await press(JOY_BUTTON_RIGHT_STICK, 1)
	var picked: Vector2 = _couch().panes[1].map.get_node(^"%Sheet").pointed.place
	check(place_of(harness.state()["pings"][0]).distance_to(picked) < 1.0, "she pings her mark")
	await tap(KEY_TAB)
	check(harness.state()["paused"], "time stops once everyone is at her map")
	var close: Control = game.night_screen.pane.map.get_node(^"%Close")
	var frame: PaneFrame = _couch().split.frames[0]
	await click_at(close.get_global_rect().get_center() * frame.size / frame.content.size)
	check(not harness.state()["paused"], "a click reaches her pane")


func test_couch_huds_fit_their_panes() -> void:
	var window: Vector2i = get_window().size
	await start([])
	for guests: int in [1, 3]:
		harness.restart("7")
		harness.seat_bots(guests)
		for _second: int in 600:
			NightStaging.advance(seat().night(), 0 if seat().figures().bill.gig else 60)
		check(seat().figures().bill.gig != null, "a gig, whose bar is the widest panel, is on")
		NightStaging.name_witch(game.night_screen.night, 1, "Wilhelmina Wx")
		for size: Vector2i in HALVES_AND_QUARTERS:
			get_window().size = size
			await harness.frames(4)
			for pane: Pane in _couch().panes:
				var misfits: Misfits = Misfits.new(pane.hud)
				check_equal(misfits.overlapping() + misfits.clipped(), [], "misfits at %s" % size)
				var top: Control = pane.hud.get_node(^"%Top")
				check(pane.get_rect().encloses(top.get_global_rect()), "the panels are in the pane")
	get_window().size = window


func test_couch_a_recording_follows_a_late_arrival_and_survives_going_back() -> void:
	await _begin()
	await _join(1)
	await advance(120)
	var playback: Playback = Playback.of_night(game.night_screen.night, game.content)
	game.cut_to(&"viewer", Viewer.arguments(playback))
	while playback.is_loading():
		playback.load_for(1.0)
	var viewer: Viewer = game.screen
	viewer.seek(playback.end() - 1.0)
	await harness.frames(2)
	await click("NextWitch")
	check_equal(harness.state()["following"], 1, "the witch who is followed")
	viewer.seek(0.0)
	await harness.frames(2)
	check_equal(harness.state()["following"], 0, "the one before she arrived")


func _begin() -> void:
	await begin_party()
	harness.hold(false)


func _couch() -> Couch:
	return game.night_screen.couch


func _join(pad: int) -> void:
	await press(JOY_BUTTON_START, pad)
	await press(JOY_BUTTON_A, pad)


func _leave(pad: int) -> void:
	for button: JoyButton in [JOY_BUTTON_BACK, JOY_BUTTON_Y, JOY_BUTTON_Y]:
		await press(button, pad)


func _presences() -> Array:
	return harness.state()["witches"].map(func(one: Dictionary) -> String: return one["presence"])


func _places() -> Array:
	return harness.state()["witches"].map(place_of)


func _moved_since(before: Array) -> Array:
	var now: Array = _places()
	return range(now.size()).filter(
		func(number: int) -> bool: return now[number].distance_to(before[number]) > 2.0
	)


## The numbers of the witches whom a push of that pad's stick moves.
func _moved_by(pad: int) -> Array:
	await advance(30)
	var before: Array = _places()
	await tilt(JOY_AXIS_LEFT_Y, 1.0, pad)
	harness.advance(15)
	await tilt(JOY_AXIS_LEFT_Y, 0.0, pad)
	harness.advance(30)
	return _moved_since(before)
