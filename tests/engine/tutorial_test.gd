extends Trial
## A pupil who does only what each card says is taught, and none is left stuck.

const GENTLE: PackedStringArray = ["--seed=7", "--set=witch.health.hits=12"]
const PATIENCE_SECONDS: float = 90.0
const FLYING_SECONDS: float = 2.0
const FAREWELL_SECONDS: float = 10.0
const FIRST_LESSONS: Array[String] = ["fly", "rise", "throw", "leash", "blink", "explore"]
const MOST_TURNS: int = 400

var _tutorial: Tutorial
var _night: Night
var _has_truce: bool = true


func test_the_first_minute_holds_a_letter_an_animal_won_and_a_gift() -> void:
	await _begin(["--seed=7"])
	var lessons: Array[String] = []
	var first_gift: float = INF
	for _turn: int in MOST_TURNS:
		if not _tutorial.lessons.current() in lessons:
			lessons.append(_tutorial.lessons.current())
		if _tutorial.advice.card == Advice.EXPLORE:
			break
		await _obey(_tutorial.advice.card)
		if seat().build().stack.any(func(slot: StackSlot) -> bool: return slot.gift != null):
			first_gift = minf(first_gift, _night.seconds())
	print("        her first gift comes after %.0f s" % first_gift)
	check_equal(lessons, FIRST_LESSONS, "the lessons of the first set")
	check(first_gift < 60.0, "she has a gift within a minute, not %f s" % first_gift)
	check(not game.profile.is_tutorial_done(), "the rest waits for later sets")


func test_the_tutorial_leads_her_to_post_a_resident_in_the_second_set() -> void:
	await _begin(GENTLE + PackedStringArray(["--wave=7"]))
	_tutorial.lessons = Lessons.after(FIRST_LESSONS)
	_wait(0.2)
	check_equal(_tutorial.lessons.current(), "post", "the lesson")
	var began: float = _night.seconds()
	for _turn: int in MOST_TURNS:
		if _tutorial.lessons.current() == "post":
			await _obey(_tutorial.advice.card)
	check("post" in _tutorial.lessons.ids_learnt(), "she has learnt it")
	check(_night.seconds() - began < PATIENCE_SECONDS, "it was not passed over")


func test_the_tutorial_says_farewell_and_is_remembered() -> void:
	await _begin(GENTLE)
	_tutorial.lessons = Lessons.after(FIRST_LESSONS + ["post", "feed", "gate", "open", "drop"])
	_wait(0.2)
	check_equal(_tutorial.advice.card, Advice.FAREWELL, "the card")
	_wait(FAREWELL_SECONDS + 1.0)
	check(not _tutorial.visible and game.profile.is_tutorial_done(), "it ends")


func test_the_tutorials_card_moves_out_of_its_goals_way() -> void:
	await _begin(GENTLE)
	_tutorial.lessons = Lessons.after(["fly", "rise"])
	await fly(Vector2.DOWN, 60)
	await fly(Vector2.ZERO, 30)
	harness.hold(true)
	var world: World = game.night_screen.world
	var foot: Rect2 = _tutorial.get_global_rect()
	check(foot.position.y > _rows() * 0.7, "the card is at the foot")
	var goal: Vector2 = _tutorial.goal.place
	harness.watch([goal])
	var under: Vector2 = world.place_at(foot.get_center(), 0.0)
	harness.watch([goal * 2.0 - under])
	await harness.frames(4)
	check(foot.grow(8.0).has_point(world.on_screen(goal, 0.0)), "its goal has come there")
	check(not _tutorial.get_global_rect().intersects(foot), "it has moved")


func test_the_tutorial_names_her_spell_and_shares_the_screen_with_a_legends_wish() -> void:
	await _begin(["--seed=7"])
	var hud: Hud = game.night_screen.pane.hud
	check(NightStaging.stage(_night, "legend", 0), "she comes to a circle")
	harness.hold(true)
	_tutorial.lessons = Lessons.after(["fly"])
	await harness.frames(3)
	var wish: Control = hud.get_node(^"%Explainer")
	check(wish.visible and _tutorial.visible, "both cards show")
	check(not wish.get_global_rect().intersects(_tutorial.get_global_rect()), "they are apart")
	await _begin(["--seed=7", "--spell=bomb"])
	var words: Label = _tutorial.get_node(^"%Words")
	_tutorial.lessons = Lessons.after(FIRST_LESSONS + ["post", "feed", "gate", "open"])
	check(NightStaging.stage(_night, "drop", 60), "her drop is coming")
	harness.hold(true)
	await harness.frames(2)
	check(Spells.ABOUT["bomb"] in words.text, "the card says what her spell adds: " + words.text)


func test_the_tutorial_takes_lessons_out_of_order_and_never_stalls() -> void:
	await _begin(GENTLE)
	await fly(Vector2.DOWN, 60)
	await fly(Vector2.ZERO, 0)
	await tap(KEY_SHIFT)
	_wait(FLYING_SECONDS + 1.0)
	check_equal(_tutorial.lessons.learnt().count(true), 2, "the lessons learnt")
	check_equal(_tutorial.advice.card, Advice.RISE, "the card")
	_wait(PATIENCE_SECONDS + 1.0)
	check_equal(_tutorial.lessons.current(), "throw", "the lesson after a long wait")
	check_equal(
		_tutorial.advice.card_at_goal, Advice.THROW, "what it leads to, with no animal near"
	)
	_wait(PATIENCE_SECONDS + 1.0)
	check("throw" in _tutorial.lessons.ids_learnt(), "that is passed over too")


func test_the_tutorial_shields_her_and_outlasts_a_knockout_and_a_lost_night() -> void:
	await _begin(["--seed=7", "--set=witch.health.hits=1", "--set=party.speaker.health=1"])
	var stone: Vector2 = seat().map_places().next_stone.place
	for _turn: int in 100:
		await _fly_to(stone)
		_wait(0.4)
	check_equal(witch()["hits"], 1.0, "her hits while a lesson that she has not tried is showing")
	_has_truce = false
	for _turn: int in MOST_TURNS:
		if _tutorial.advice.card != Advice.RECOVER:
			await _fly_to(stone)
			_wait(0.4)
	check_equal(_tutorial.advice.card, Advice.RECOVER, "the card once she is knocked out")
	_wait(10.0)
	check_equal(_tutorial.advice.card, Advice.FLY, "the card back at the decks")
	for _minute: int in 40:
		harness.advance(0 if _night.is_over() else 3600)
	_wait(0.2)
	check(_night.is_over() and not _tutorial.visible, "it leaves a lost night")
	check(not game.profile.is_tutorial_done(), "the next night will teach it")


func test_the_tutorial_goes_on_in_a_resumed_night_and_in_a_new_one() -> void:
	await _begin(GENTLE)
	await fly(Vector2.DOWN, 60)
	await fly(Vector2.ZERO, 0)
	_wait(FLYING_SECONDS + 1.0)
	await _obey(Advice.RISE)
	await launch(["--resume"])
	_tutorial = game.screen.find_child("Tutorial")
	check_equal(_tutorial.lessons.current(), "throw", "the lesson once resumed")
	await start(GENTLE)
	_tutorial = game.screen.find_child("Tutorial")
	check_equal(_tutorial.lessons.current(), "throw", "the lesson of a new night")
	check_equal(_tutorial.advice.card, Advice.FLY, "its card at the decks")


func test_the_tutorial_speaks_to_the_device_is_skipped_and_replayed() -> void:
	await _begin(GENTLE)
	var cap: Label = _tutorial.get_node(^"%Key/%Word")
	await tap(KEY_Q)
	check_equal(cap.text, "WASD", "the keys' prompt")
	await press(JOY_BUTTON_LEFT_SHOULDER)
	check_equal(cap.text, "Left stick", "the pad's prompt")
	await press(JOY_BUTTON_DPAD_LEFT)
	check(not _tutorial.visible and game.profile.is_tutorial_done(), "it is skipped")
	game.night_screen.pause()
	await game.visit(&"settings")
	(game.screen.get_node(^"%Tutorial") as DeedRow).control.grab_focus()
	await tap(KEY_ENTER)
	await tap(KEY_ESCAPE)
	await reach(&"night")
	await tap(KEY_ESCAPE)
	check(_tutorial.is_visible_in_tree(), "it is replayed in the same night")
	await _begin(["--bot=idle"])
	check(not _tutorial.visible, "a bot is not taught")


func _begin(arguments: PackedStringArray) -> void:
	await start(arguments)
	Tutorial.replay(game)
	await harness.frames(2)
	_night = game.night_screen.night
	_tutorial = game.screen.find_child("Tutorial")


func _rows() -> float:
	return get_viewport().get_visible_rect().size.y


func _obey(card: int) -> void:
	await _fly_to(_tutorial.goal.place if _tutorial.goal else seat().place())
	match card:
		Advice.FLY:
			_hold_keys(Vector2.DOWN)
		Advice.RISE, Advice.LAND:
			_stroke(KEY_SPACE)
			_wait(0.8)
		Advice.THROW:
			var point: Vector2 = harness.in_window(_tutorial.goal.place, PlayerInput.AIM_HEIGHT)
			mouse(MOUSE_BUTTON_LEFT, true, point)
			_wait(0.2)
			mouse(MOUSE_BUTTON_LEFT, false, point)
		Advice.BLINK:
			_stroke(KEY_SHIFT)
		Advice.LEASH when sigil_action() == SigilPrompt.TAKE_RUNE:
			_stroke(KEY_E)
		Advice.POST when sigil_action() == SigilPrompt.MOVE_IN:
			_stroke(KEY_E)
	_wait(0.12)


func _fly_to(goal: Vector2) -> void:
	var away: Vector2 = goal - seat().place()
	_hold_keys(away if away.length() > 3.0 else Vector2.ZERO)
	await get_tree().process_frame


func _hold_keys(way: Vector2) -> void:
	for code: Key in KEYS:
		key(code, way.normalized().dot(KEYS[code]) > 0.38)


func _stroke(code: Key) -> void:
	key(code, true)
	key(code, false)
	_wait(0.1)


## The tutorial follows frames, not steps. These are as long as the rules take, and are not drawn.
func _wait(seconds: float) -> void:
	const FRAME: float = 0.1
	harness.hold(true)
	Input.flush_buffered_events()
	var input: PlayerInput = game.night_screen.pane.player_input
	var hud: Hud = game.night_screen.pane.hud
	for _frame: int in ceili(seconds / FRAME):
		input.wants_a_truce = _has_truce and _tutorial.calls_a_truce()
		input.steer(seat(), FRAME)
		_night.frame(FRAME)
		hud.refresh(FRAME)
	game.night_screen.world.settle()
