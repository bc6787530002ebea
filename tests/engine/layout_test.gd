extends FitTrial
## Every screen and dialog fits every window at every text size, and a pad can reach all of it.

## These have tests of their own. Any other screen is looked at as its probe poses it.
const APART: Array[String] = ["night", "morning", "settings"]
const LONG_WORDS: String = "A sentence that goes on for about as long as any that the game has. "


func test_the_screens_at_home_fit() -> void:
	await begin()
	for screen_name: String in players_screens():
		if not screen_name in APART and Shelves.owner_of(screen_name) == null:
			await visit(screen_name, check_fit)


func test_the_morning_fits() -> void:
	await begin()
	await visit("morning", check_fit)


func test_the_settings_fit() -> void:
	await begin()
	await visit("settings", check_fit)
	var pages: TabContainer = (game.screen as SettingsScreen).pages
	pages.current_tab = pages.get_node(^"Files").get_index()
	await check_question("starting afresh", (named("StartAfresh") as DeedRow).control)


func test_the_bedrooms_dialogs_fit() -> void:
	await start(["--seed=7"])
	await fly(Vector2.RIGHT, 120)
	await begin(["--seed=18446744073709551615", "--spell=evolve", "--heat=2"])
	await check_fit("bedroom with a link", game.screen)
	await check_question("replacing a night", named("Start"))
	await check_dialog("party scroll", named("Plan"), named.bind("PartyPlan"))
	await tap_on(named("Plan"))
	await check_question("replacing a night from the scroll", named("Go"))


func test_the_recordings_dialogs_fit() -> void:
	await begin(["--screen=recordings"])
	await harness.pose()
	await check_question("deleting a recording", named("Delete"))
	game.cut_to(
		&"viewer", Viewer.arguments(Playback.of_file("moth".to_utf8_buffer(), game.content))
	)
	await check_fit("nothing to watch", game.screen)


func test_the_cards_of_trouble_fit() -> void:
	await begin()
	var handover: Handover = game.get_node(^"%Handover")
	handover.say_open_elsewhere()
	await check_fit("hand-over", handover)
	var card: ProblemCard = Game.PROBLEM_CARD.instantiate()
	handover.hide()
	game.screen.hide()
	game.add_child(card)
	card.explain(LONG_WORDS.repeat(20))
	await check_fit("problem card", card)


func test_the_hud_fits() -> void:
	await begin()
	for scene: String in ["legend", "rune", "headliner", "tutorial"]:
		await resize(UPRIGHT)
		await hold_night_at(PosedNights.scene_of(scene))
		PosedNights.pose(scene, game.night_screen)
		await in_every_layout(_note_the_hud.bind(scene))
	var tutorial: Tutorial = (_part("Hud") as Hud).tutorial
	tutorial.berths.fill(tutorial.berths[1])
	await in_every_layout(_note_the_hud.bind("tutorial at the top"))


func test_the_hud_fits_with_her_build_in_words() -> void:
	await begin()
	await hold_night_at("party")
	harness.rush(300)
	check_equal((_part("Hud") as Hud).stack.detail, StackPanel.Detail.WORDS, "the detail")
	await in_every_layout(_note_the_hud.bind("at rest"))


func test_the_map_fits() -> void:
	await _touch_a_night()
	await check_dialog("map", named("Touch").find_child("Map"), _part.bind("Map"))
	PosedNights.pose("map", game.night_screen)
	await check_fit("map by keys", game.screen)


func test_the_pause_and_end_cards_fit() -> void:
	await _touch_a_night()
	await check_dialog("pause", named("Touch").find_child("Pause"), _part.bind("Card"))
	await tap(KEY_ESCAPE)
	await check_fit("pause by keys", game.screen)
	await check_question("restarting", _part("Card").find_child("Restart"))
	for _minute: int in 20:
		harness.advance(0 if game.night_screen.night.is_over() else 3600)
	check(game.night_screen.night.is_over(), "the party ends")
	game.night_screen.pause()
	await check_fit("end", game.screen)


func test_the_board_games_fit() -> void:
	await begin()
	for screen_name: String in players_screens():
		if Shelves.owner_of(screen_name) and not _is_causeways(screen_name):
			await visit(screen_name, check_fit)
			await in_every_layout(_note_buttons_below_the_fold.bind(screen_name))


func test_a_level_with_long_and_foreign_words_fits() -> void:
	await begin(["--screen=pawn-levels"])
	var title: String = "Zażółć gęślą jaźń ".repeat(3) + "W".repeat(60)
	var pawn: Dictionary = {"type": "Pawn", "x": 3, "y": 5}
	var level: Dictionary = {"size": 5, "name": title, "lesson": title, "pieces": [pawn]}
	var file: String = JSON.stringify({"levels": {"1": level, "2": {"size": 99}}})
	(game.screen as PawnLevels).open_file(file.to_utf8_buffer())
	# The list shortens a name to one line, and the level shows it whole.
	await in_every_layout(
		func() -> void:
			var misfits: Misfits = Misfits.new(game.screen)
			note("her own levels", misfits.outside() + misfits.overlapping())
	)
	var book: PawnBook = (game.screen as PawnLevels).book
	game.cut_to(&"pawn-run", PawnRunScreen.arguments(book.begin(1), book))
	await check_fit("her own level", game.screen)


func test_a_squarish_window_is_as_wide_as_the_menus_need() -> void:
	await begin()
	for window: Vector2i in [Vector2i(1280, 1024), Vector2i(800, 600), Vector2i(900, 900)]:
		await resize(window)
		check(game.screen.size.x >= 512.0, "%s has %s units" % [window, game.screen.size])


## A browser has no system font to fall back on.
func test_both_fonts_have_the_letters_of_central_europe() -> void:
	for is_plain: bool in [false, true]:
		Settings.plain_font = is_plain
		var font: Font = (load(Lettering.THEME) as Theme).default_font
		for letter: String in "ąćęłńśźżĄĆĘŁŃŚŹŻčďěňřšťůžőűğış":
			check(font.has_char(letter.unicode_at(0)), "%s has %s" % [font.get_font_name(), letter])


func test_the_board_games_dialogs_fit() -> void:
	await begin()
	await visit("fidchell", func(_view: String, _root: Control) -> void: pass)
	await check_dialog("fidchell's set-up", named("NewGame"), named.bind("Setup"))
	var book: PawnBook = PawnPoses.borrow_progress(game, 0)
	var run: PawnRun = book.begin(1)
	while not run.is_won():
		run.step(PawnPoses.next_step_of(run))
	game.cut_to(&"pawn-run", PawnRunScreen.arguments(run, book))
	await (_part("Turns") as PawnTurns).settled
	await check_fit("a level won", game.screen)


## Its own tests have it upright.
func test_causeways_screens_fit_a_wide_window() -> void:
	await begin()
	for screen_name: String in players_screens().filter(_is_causeways):
		await visit(screen_name, _check_when_wide)


func test_the_layout_checks_can_fail() -> void:
	await begin()
	var root: Control = Control.new()
	game.screen.add_child(root)
	_plant(Button.new(), "Stray", root, Rect2(-50, 0, 99, 30)).focus_mode = Control.FOCUS_CLICK
	_plant(Button.new(), "Upper", root, Rect2(100, 0, 99, 30)).focus_mode = Control.FOCUS_NONE
	_plant(Button.new(), "Lower", root, Rect2(100, 28, 99, 30)).focus_mode = Control.FOCUS_NONE
	var cut: Label = Label.new()
	cut.clip_text = true
	_plant(cut, "Shortened", root, Rect2(0, 100, 20, 20))
	var list: Control = _plant(ScrollContainer.new(), "List", root, Rect2(0, 200, 99, 30))
	_plant(Label.new(), "Long", list, Rect2()).custom_minimum_size.y = 2000.0
	await settle()
	var faults: Array[String] = [
		"Stray is in the window",
		"Shortened shows all its words",
		"List has room to scroll in",
		"Lower is clear of Upper",
	]
	check_equal(Misfits.new(root).all(), faults, "what does not fit")
	var thumbed: Array[String] = Misfits.new(root).under_thumb(Rect2(100, 0, 99, 20))
	check_equal(thumbed, ["Upper is not under the thumb that opened it"], "what is under a thumb")
	check_equal(await PadWalk.out_of_reach(root), ["a pad reaches Stray"], "what is out of reach")


func _note_the_hud(view: String) -> void:
	for device: String in ["KEYS", "TOUCH"]:
		Device.last_used = Device.Kind[device]
		await settle()
		await note_misfits("%s by %s" % [view, device.to_lower()], game.screen)
	await note_a_notice(view, game.screen)


func _note_buttons_below_the_fold(view: String) -> void:
	for button: Button in game.screen.find_children("*", "Button"):
		var is_whole: bool = Misfits.part_in_view(button) == button.get_global_rect()
		if button.is_visible_in_tree() and not is_whole:
			note(view, ["%s shows without scrolling" % button.name])


func _plant(control: Control, words: String, parent: Control, place: Rect2) -> Control:
	control.name = words
	control.set(&"text", words)
	parent.add_child(control)
	control.position = place.position
	control.size = place.size
	return control


func _check_when_wide(view: String, root: Control) -> void:
	Settings.text_size = LARGEST_TEXT
	for window: Vector2i in [TABLET, Vector2i(1280, 720), NOTCHED]:
		await resize(window)
		var misfits: Misfits = Misfits.new(root).without_panels()
		note(view, misfits.outside() + misfits.overlapping())
	note(view, await PadWalk.out_of_reach(root))


func _is_causeways(screen_name: String) -> bool:
	var entry: ShelfEntry = Shelves.owner_of(screen_name)
	return entry != null and entry.pack == "causeway"


## A night of her own, which she has begun, with the touch controls showing.
func _touch_a_night() -> void:
	await start(["--seed=7"])
	await fly(Vector2.RIGHT, 120)
	await fly(Vector2.ZERO, 0)
	harness.hold(true)
	Device.last_used = Device.Kind.TOUCH


func _part(unique_name: String) -> Node:
	return unique(unique_name)
