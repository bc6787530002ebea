extends HudTrial
## The HUD and the pause card tell her what she needs for each choice.


func test_the_hud_says_what_a_rune_gives_and_takes_and_lists_her_build() -> void:
	await stage("rune")
	var prompt: SigilPrompt = seat().figures().prompt
	var words: String = words_in(part("Prompt"))
	check(prompt.gift.name in words, "the gift is named in: " + words)
	check(Words.within(prompt.displaced.name) in words, "so is whoever stays behind: " + words)
	var rows: String = "\n".join(hud().stack.lines())
	for slot: StackSlot in seat().build().stack:
		check(not slot.gift or slot.gift.name in rows, "each gift has its row in: " + rows)


func test_the_hud_says_how_each_of_her_animals_fights_and_that_a_baby_does_not() -> void:
	await start(["--seed=7", "--arena=fox:following,owl@0:following,hare"])
	var rows: String = "\n".join(hud().stack.lines())
	check("Baby: never fights" in rows and "biter" in rows, "the rows say so: " + rows)
	await tap(KEY_TAB)
	var notes: String = words_in(game.night_screen.pane.map)
	check("Fox, a biter" in notes and "Babies never fight" in notes, "so does the map: " + notes)


func test_homes_meter_starts_full_although_no_speaker_has_booted() -> void:
	await start(["--seed=7"])
	var health: Array = Array(hud().figures.speakers)
	check_equal(health.count(1.0), seat().night().speaker_count(), "the bars that are full")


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


func test_the_banner_tells_bad_news_in_a_fight_and_nothing_that_is_stale() -> void:
	await stage("decks")
	var banner: Banner = part("Banner")
	banner.is_terse = true
	banner.tell(Banner.Line.new(News.HEADLINER_ON, "On"), 0.0)
	banner.tell(Banner.Line.new(News.BUFF_GAINED, "Gift"), 0.0)
	banner.tell(Banner.Line.new(News.SPEAKER_LOST, "", "Down"), 0.0)
	check_equal(_told_by(banner, 0.0), ["On", "Down"], "what is told in a fight")
	banner.is_terse = false
	banner.tell(Banner.Line.new(News.DUET_FORMED, "Duet"), 20.0)
	banner.tell(Banner.Line.new(News.WAVE_LANDED, "Wave"), 20.0)
	check_equal(_told_by(banner, 60.0), ["Duet", "Gift"], "what is told long after it")


func test_the_hud_puts_her_build_into_words_only_once_she_stops() -> void:
	await start(["--screen=night", "--seed=7"])
	await fly(Vector2.DOWN, 200)
	harness.rush(2)
	check_equal(hud().stack.detail, StackPanel.Detail.ROLES, "the detail in flight")
	await fly(Vector2.ZERO, 60)
	harness.rush(90)
	check_equal(hud().stack.detail, StackPanel.Detail.WORDS, "the detail at rest")
	await stage("headliner")
	check_equal(hud().stack.detail, StackPanel.Detail.SIGILS, "the detail in a fight")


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


## Each line that it shows in the twenty seconds from `now`.
func _told_by(banner: Banner, now: float) -> Array[String]:
	var told: Array[String] = []
	for tenth: int in 200:
		banner.run(0.1, now + tenth * 0.1)
		if banner.visible and not words_in(banner) in told:
			told.append(words_in(banner))
	return told


func test_the_hud_that_keeps_its_words_says_what_one_worded_afresh_does() -> void:
	await stage("headliner")
	var said: Dictionary[String, bool] = {}
	var stale: PackedStringArray = []
	# A prime number apart, so that every part of a second and of a beat is tried.
	for _look: int in 90:
		harness.rush(13)
		var kept: String = words_in(hud())
		var affection: float = (part("Affection") as Meter).share
		hud().refresh(0.0)
		said[kept] = true
		if kept != words_in(hud()) or affection != (part("Affection") as Meter).share:
			stale.append(kept)
	check_equal(stale, PackedStringArray(), "what it said out of date")
	check(said.size() > 15, "it had much to say")
