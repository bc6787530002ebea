extends MenuTrial
## From a night to the morning after, and what it leaves in the profile.

## In menu units, the first is the narrowest window, and the second is as low as 3440x1440.
const WINDOWS: Array[Vector2i] = [Vector2i(512, 384), Vector2i(860, 360)]


func test_morning_follows_the_pause_card_and_leads_to_the_same_island() -> void:
	await start_afresh(["--seed=18446744073709551615", "--difficulty=fierce"])
	await click("Start")
	await reach(&"night")
	await fly(Vector2.RIGHT, 600)
	await fly(Vector2.ZERO, 0)
	await tap(KEY_ESCAPE)
	await click("Settings")
	await reach(&"settings")
	check(game.is_under_way(), "the night waits under the settings")
	await tap(KEY_ESCAPE)
	await reach(&"night")
	await click("Bestiary")
	await reach(&"bestiary")
	await tap(KEY_ESCAPE)
	await reach(&"night")
	check(harness.state()["paused"], "it is still paused")
	await click("Bed")
	await reach(&"morning")
	await click("Share")
	var share: String = harness.state()["share"]
	check("18446744073709551615" in share and "Fierce" in share, "%s names the night" % share)
	check(share in "".join(Notices.pending()), "she sees what was copied")
	Notices.clear()
	await click("Watch")
	await reach(&"viewer")
	await tap(KEY_ESCAPE)
	await reach(&"morning")
	await click("Retry")
	await answer(true)
	await reach(&"night")
	check_equal(game.night_screen.night.seed(), "18446744073709551615", "the seed")
	check_equal(seat().choices().difficulty(), "fierce", "the difficulty")


func test_morning_and_the_other_screens_fit_at_the_largest_text() -> void:
	await start_afresh()
	var night: Night = Night.begin(game.content, game.switches, "18446744073709551615")
	NightStaging.play_for(game.profile, Seat.own_in(night), "skilled", 2)
	Settings.text_size = 1.4
	var size_before: Vector2i = get_window().size
	for window: Vector2i in WINDOWS:
		get_window().size = window
		for screen_name: StringName in [&"morning", &"bedroom", &"creator", &"bestiary"]:
			game.cut_to(
				screen_name, Morning.arguments(night) if screen_name == &"morning" else Callable()
			)
			await harness.frames(3)
			_check_fit("%s at %s" % [screen_name, window])
	get_window().size = size_before


func test_morning_recap_tells_the_best_moments_in_order() -> void:
	await start_afresh()
	var night: Night = Night.begin(game.content, game.switches, "7")
	NightStaging.play_for(game.profile, Seat.own_in(night), "skilled", 1)
	var lines: PackedStringArray = Recap.lines(night)
	var friend: RegEx = RegEx.create_from_string(r"^0:\d\d  Your first friend: the [a-z -]+\.$")
	check(friend.search(lines[0]) != null, "the first names the animal: " + lines[0])
	NightStaging.play_for(game.profile, Seat.own_in(night), "idle", 31)
	lines = Recap.lines(night)
	check_equal(lines.size(), Recap.MOST_LINES, "the number of lines")
	var headliner: RegEx = RegEx.create_from_string(r"  The legendary [a-z -]+ walked off ")
	check(headliner.search("\n".join(lines)) != null, "a headliner is named in %s" % lines)
	check(lines[-1].ends_with("  The last speaker fell silent."), "the last is " + lines[-1])
	var kinds: Array = Array(ClassDB.class_get_integer_constant_list(&"Moment", true))
	check_equal(Recap.WORDING.size(), kinds.size(), "the kinds of moment that have words")


func test_morning_bestiary_names_only_what_she_has_met() -> void:
	await start_afresh()
	var night: Night = Night.begin(game.content, game.switches, "7")
	NightStaging.play_for(game.profile, Seat.own_in(night), "skilled", 1)
	await click("Bestiary")
	await reach(&"bestiary")
	var seen: Dictionary[bool, int] = {true: 0, false: 0}
	for entry: BestiaryEntry in game.profile.species_entries():
		if seen[entry["is_met"]] == 0:
			seen[entry["is_met"]] += 1
			control(entry["id"]).grab_focus()
			var title: String = entry["name"] if entry["is_met"] else "Not met yet"
			check_equal((control("Title") as Label).text, title, "the entry's title")
	check_equal(seen.values(), [1, 1], "the met and unmet entries read")


func _check_fit(where: String) -> void:
	var view: Rect2 = game.screen.get_viewport_rect()
	var readers: Array[Node] = game.screen.find_children("*", "ScrollContainer")
	for part: Control in game.screen.find_children("*", "Control"):
		var is_a_box: bool = part is PanelContainer or part is Button or part is ScrollContainer
		if part.is_visible_in_tree() and is_a_box:
			# What scrolls need only fit across.
			var scrolls: bool = readers.any(func(it: Node) -> bool: return it.is_ancestor_of(part))
			var room: Rect2 = view.grow_side(SIDE_BOTTOM, 10_000.0) if scrolls else view
			check(room.encloses(part.get_global_rect()), "%s fits in %s" % [part.name, where])
