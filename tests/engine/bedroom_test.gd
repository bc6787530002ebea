extends MenuTrial
## From the bedroom into a night, by keys, mouse and pad.

const SEEDS: Dictionary[String, String] = {
	"0": "0",
	"  9007199254740993 ": "9007199254740993",
	"18 446 744 073 709 551 615": "18446744073709551615",
}


func test_bedroom_has_a_new_player_flying_in_two_presses() -> void:
	await start_afresh()
	await tap(KEY_ENTER)
	await reach(&"night")
	await fly(Vector2.RIGHT, 120)
	check(witch()["can_act"], "she is flying")
	check_equal(harness.state()["nights"], 1, "the count of nights")


func test_bedroom_keeps_seeds_whole_from_box_to_link() -> void:
	TranslationServer.set_locale("de_DE")
	for typed: String in SEEDS:
		await start_afresh()
		await _type_seed(typed)
		await tap(KEY_ENTER)
		await reach(&"night")
		var night: Night = game.night_screen.night
		check_equal(night.seed(), SEEDS[typed], "the night's seed")
		check_equal(Switches.from_query(seat().query()).seed(), SEEDS[typed], "the link's seed")
	TranslationServer.set_locale("en")


func test_bedroom_continues_a_saved_night_with_its_seed() -> void:
	await start_afresh(["--seed=9007199254740993"])
	await tap(KEY_ENTER)
	await reach(&"night")
	await fly(Vector2.RIGHT, 120)
	await fly(Vector2.ZERO, 0)
	await tap(KEY_ESCAPE)
	var saved: Dictionary = harness.state()
	await launch([])
	check_equal(harness.state()["focus"], &"Continue", "the focus")
	await tap(KEY_ENTER)
	await reach(&"night")
	check_equal(harness.state()["seed"], "9007199254740993", "the seed")
	check_equal(harness.state()["fingerprint"], saved["fingerprint"], "the fingerprint")


func test_bedroom_shows_a_typed_seed_as_it_was_typed() -> void:
	var typed: String = "[b]%s {wave}[/b] <i>"
	await start_afresh()
	await _type_seed(typed)
	check(typed in (control("About") as Label).text, "the scroll repeats it")


func test_bedroom_offers_only_what_is_unlocked_or_lent_by_a_link() -> void:
	await start_afresh(["--seed=7", "--heat=2"])
	await click("Plan")
	await click("bomb")
	check("Locked" in (control("About") as Label).text, "a locked spell says how it is earned")
	await click("fierce")
	await click("Go")
	await reach(&"night")
	check_equal(chosen(seat().choices()), ["speed", "fierce", 2], "the night's choices")
	check_equal(game.night_screen.night.seed(), "7", "its seed")
	var kept: NightChoices = game.profile.choices(game.nights.link)
	check_equal(chosen(kept), ["speed", "fierce", 0], "the choices that she keeps")


func test_bedroom_starts_the_daily_night_and_a_streak() -> void:
	await keep_clear_of_midnight()
	await start_afresh(["--difficulty=fierce"])
	var daily: DailyNight = game.profile.daily()
	check_equal(daily.date, Time.get_date_string_from_system(true), "the date")
	await click("Daily")
	await reach(&"night")
	await fly(Vector2.RIGHT, 1)
	check_equal(game.night_screen.night.seed(), daily.seed, "the seed")
	check_equal(game.profile.daily().streak, 1, "the streak")


func test_bedroom_is_walked_by_pad_and_her_outfit_outlasts_the_game() -> void:
	await launch([])
	game.profile.restore_outfit("")
	for _step: int in 4:
		await press_pad(JOY_BUTTON_DPAD_DOWN)
	for _step: int in 7:
		await press_pad(JOY_BUTTON_DPAD_LEFT)
	for _step: int in 2:
		await press_pad(JOY_BUTTON_DPAD_RIGHT)
	await press_pad(JOY_BUTTON_A)
	await reach(&"creator")
	await press_pad(JOY_BUTTON_DPAD_DOWN)
	await press_pad(JOY_BUTTON_DPAD_RIGHT)
	await press_pad(JOY_BUTTON_DPAD_RIGHT)
	await press_pad(JOY_BUTTON_A)
	var hat: String = harness.state()["focus"]
	check(hat != "classic" and game.profile.worn("hat") == hat, "she wears the %s hat" % hat)
	await press_pad(JOY_BUTTON_B)
	await reach(&"bedroom")
	check_equal(harness.state()["focus"], &"Wardrobe", "the focus")
	await launch([])
	check_equal(game.profile.worn("hat"), hat, "her hat in the next game")
	game.profile.restore_outfit("")
	game.profile.keep()


func test_bedroom_creator_offers_the_whole_wardrobe_and_can_undo() -> void:
	await start_afresh()
	var wardrobe: Furniture = (control("Room") as Room).piece("Wardrobe")
	await click_at(wardrobe.global_position + wardrobe.bounds().position + Vector2(20, 40))
	await reach(&"creator")
	var sections: Array[Node] = get_tree().get_nodes_in_group(&"wardrobe_sections")
	for kind: String in ["slot", "slider"]:
		var offered: Array = sections.map(func(section: Node) -> Variant: return section.get(kind))
		for id: String in game.profile.wardrobe()[kind + "s"]:
			check(id in offered, "the %s %s is offered" % [kind, id])
	await click("party")
	check_equal(game.profile.worn("hat"), "classic", "her hat, after picking a locked one")
	var before: String = game.profile.outfit_json()
	await click("Dice")
	check(game.profile.outfit_json() != before, "the dice change her outfit")
	await click("Undo")
	check_equal(game.profile.outfit_json(), before, "her outfit after undoing")


func test_bedroom_outfit_is_what_she_wears_in_the_night() -> void:
	await start_afresh()
	var greens: Array[int] = []
	for hue: float in [0.0, 0.33]:
		game.profile.dye("hat", Vector3(hue, 1.0, 1.0))
		harness.restart("7")
		await harness.frames(3)
		var picture: Image = await harness.picture()
		greens.append(_count_green(picture))
	check(greens[1] > greens[0] + 20, "a green hat shows: %s green pixels" % [greens])


func _type_seed(text: String) -> void:
	await click("Plan")
	await click("Seed")
	await type(text)
	await tap(KEY_ENTER)


func _count_green(picture: Image) -> int:
	var count: int = 0
	var art_pixel: int = PixelScale.for_window(get_window())
	for y: int in range(0, picture.get_height(), art_pixel):
		for x: int in range(0, picture.get_width(), art_pixel):
			var colour: Color = picture.get_pixel(x, y)
			count += int(colour.g > 0.3 and colour.g > 2.5 * maxf(colour.r, colour.b))
	return count
