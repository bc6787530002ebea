extends HudTrial
## The HUD, the map and the pause card tell her what she needs for each choice.


func test_the_hud_says_what_a_rune_gives_and_takes_and_lists_her_build() -> void:
	await stage("rune")
	var prompt: SigilPrompt = seat().figures().prompt
	var words: String = words_in(part("Prompt"))
	check(prompt.gift.name in words, "the gift is named in: " + words)
	check(Words.within(prompt.displaced.name) in words, "so is whoever stays behind: " + words)
	var rows: String = "\n".join(hud().stack.lines())
	for slot: StackSlot in seat().build().stack:
		check(not slot.gift or slot.gift.name in rows, "each gift has its row in: " + rows)


func test_the_hud_bills_the_headliner_and_then_shows_its_gig() -> void:
	await stage("decks")
	var bill: Bill = seat().figures().bill
	var poster: String = words_in(part("Poster"))
	check(Words.within(bill.legend.name) in poster, "the poster names it: " + poster)
	check(Words.within(bill.dream.name) in poster, "and its dream: " + poster)
	check(not part("Gig").visible, "no gig is on")
	await stage("headliner")
	bill = seat().figures().bill
	check(Words.within(bill.legend.name) in words_in(part("Gig")), "the gig's bar names it")
	check(absf((part("Affection") as Meter).share - bill.gig.affection) < 0.01, "and is as full")
	check(not part("Poster").visible and not part("Wave").visible, "it stands in for the rest")
	check(seat().night().has_begun(), "the night is under way while the pulse waits")


func test_the_banner_gives_each_piece_of_big_news_its_turn() -> void:
	await stage("headliner")
	var told: Array[String] = []
	for _frame: int in 120 * 60:
		harness.rush(1)
		var headline: String = (part("Headline") as Label).text
		if part("Banner").visible and (told.is_empty() or told[-1] != headline):
			told.append(headline)
		if headline.begins_with("Later"):
			break
	var won: int = told.find_custom(func(line: String) -> bool: return line.ends_with("is won!"))
	check(won >= 0 and told[-1].begins_with("Later"), "the win, then the next bill: %s" % [told])


func test_the_map_names_the_gift_at_each_stone_and_gives_way_to_a_card() -> void:
	await stage("siege")
	await tap(KEY_TAB)
	var map: MapCard = game.screen.get_node(^"%Map")
	var places: MapPlaces = seat().map_places()
	var wild: Array = places.stones.filter(func(stone: Stone) -> bool: return stone.is_wild)
	check((wild[0] as Stone).gift.text in words_in(map), "the next stone's gift is listed")
	check(Vector2.ZERO in places.gates, "home is a gate")
	var billed: Array = places.sleepers.filter(func(one: Sleeper) -> bool: return one.is_billed)
	check_equal(billed.size(), 0 if seat().figures().bill.gig else 1, "the headliners asleep")
	game.night_screen.pause()
	check(not map.visible, "the card is never drawn over the map")


func test_the_pause_card_restarts_the_night_on_the_same_island() -> void:
	await start(["--seed=7", "--spell=bomb"])
	await fly(Vector2.DOWN, 300)
	await fly(Vector2.ZERO, 0)
	await tap(KEY_ESCAPE)
	await click("Restart")
	await answer(false)
	check(seat().night().has_begun(), "declining keeps the night")
	var old: Night = seat().night()
	await click("Restart")
	await answer(true)
	for _frame: int in 120:
		if seat().night() == old:
			await harness.frames(1)
	check(not seat().night().has_begun(), "she is back at her decks")
	check_equal([seat().night().seed(), seat().spell()], ["7", "bomb"], "the seed and the spell")


func test_the_hud_sums_up_a_stack_that_is_longer_than_her_slots() -> void:
	await start(["--seed=7", "--arena=fox*17:following,hare"])
	var build: Build = seat().build()
	check_equal(build.stack.size() + build.spare, 17, "the number that she carries")
	check_equal(hud().stack.lines()[-1], "+%d" % build.spare, "the last row")
	check(get_viewport().get_visible_rect().encloses(hud().stack.get_global_rect()), "it all fits")
