extends ShelfTrial
## A game whose pack is not ready says so where it is opened, and stops nothing else.


func test_shelf_waits_for_a_pending_pack_and_then_opens_it() -> void:
	await open_afresh("bedroom")
	game.content.expect_pack("causeway")
	game.cut_to(&"shelf")
	await harness.frames(2)
	check_equal(_label_of("Causeway"), "It is on its way...", "what the shelf says")
	await click("Causeway")
	await reach(&"causeway-title")
	check_equal(facts().get("unready"), "It is on its way...", "what its screen says")
	game.content.receive_pack("causeway", "")
	await harness.frames(2)
	await click("Begin")
	await take_the_curse()
	check_equal(facts()["floor"], 1, "the floor, once it has come")


func test_shelf_tells_of_a_game_as_soon_as_its_pack_has_come() -> void:
	await open_afresh("bedroom")
	game.content.expect_pack("fidchell")
	game.cut_to(&"shelf")
	await harness.frames(2)
	game.content.receive_pack("fidchell", "")
	await harness.frames(2)
	check_equal(_label_of("Fidchell"), "King against raiders", "what the shelf says")


func test_shelf_says_why_a_pack_has_failed_and_the_rest_is_played() -> void:
	await open_afresh("bedroom")
	game.content.receive_pack("causeway", "there is no signal")
	game.cut_to(&"duel")
	await harness.frames(2)
	check_equal(facts().get("unready"), "It cannot be played: there is no signal", "the reason")
	await tap(KEY_ESCAPE)
	await reach(&"shelf")
	check_equal(_label_of("Causeway"), "It cannot be played", "what the shelf says")
	await click("PawnRun")
	await reach(&"pawn-levels")
	harness.restart("7")
	var before: String = facts()["fingerprint"]
	harness.advance(10)
	check(facts()["fingerprint"] != before, "a night is played")


func test_shelf_entries_name_what_the_game_has() -> void:
	await open_afresh("shelf")
	for entry: ShelfEntry in Shelves.entries():
		check(game.content.pack(entry.pack).is_ready, "%s is a pack" % entry.pack)
		check(ResourceLoader.exists(entry.picture), "%s has its picture" % entry.pack)
		check(not entry.prize or game.profile.lock_on(entry.prize), "%s is to be won" % entry.prize)
		var named: Array = entry.reopened_screens + entry.staged_screens + entry.screens.keys()
		for screen_name: StringName in named + [entry.first_screen]:
			var is_its_own: bool = Shelves.owner_of(screen_name) == entry
			check(is_its_own and screen_name in Screens.names(), "%s is a screen" % screen_name)


func _label_of(slot: String) -> String:
	return (control(slot).get_node(^"%Progress") as Label).text
