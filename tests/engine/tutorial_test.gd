extends Trial
## A pupil who does only what each card says is taught the whole night, and none is left stuck.

const GENTLE: PackedStringArray = ["--seed=7", "--set=witch.health.hits=12"]
const PATIENCE_SECONDS: float = 90.0
const FLYING_SECONDS: float = 2.0
const FAREWELL_SECONDS: float = 10.0
const LESSONS: Array[String] = ["fly", "rise", "throw", "blink", "leash", "post", "feed", "defend"]
const MOST_TURNS: int = 400

var _tutorial: Tutorial
var _night: Night


func test_the_tutorial_leads_through_every_lesson() -> void:
	await _begin(GENTLE)
	var cards: Array[int] = []
	var lessons: Array[String] = []
	for _turn: int in MOST_TURNS:
		if not _tutorial.advice.card in cards:
			cards.append(_tutorial.advice.card)
			check(_tutorial.global_position.y > _rows() * 0.72, "the card is at the foot")
		if _tutorial.advice.card == Advice.FAREWELL:
			break
		if not _tutorial.lessons.current() in lessons:
			lessons.append(_tutorial.lessons.current())
		await _obey(_tutorial.advice.card)
	check_equal(lessons, LESSONS, "the lessons")
	check(
		Advice.DEFEND in cards and seat().map_places().posts.size() > 0,
		"a stone is defended, after %s" % [cards]
	)
	check(_night.seconds() < PATIENCE_SECONDS, "no lesson was passed over")
	_wait(FAREWELL_SECONDS + 1.0)
	check(not _tutorial.visible and game.profile.is_tutorial_done(), "it ends, and is remembered")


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
	_wait(PATIENCE_SECONDS * 5.0 + FAREWELL_SECONDS + 5.0)
	check(game.profile.is_tutorial_done(), "it ends even if she does nothing")


func test_the_tutorial_outlasts_a_knockout_and_a_lost_night() -> void:
	await _begin(["--seed=7", "--set=witch.health.hits=1", "--set=party.speaker.health=1"])
	for _turn: int in MOST_TURNS:
		if _tutorial.advice.card != Advice.RECOVER:
			await _fly_to(seat().map_places().next_stone.place)
			_wait(0.4)
	check_equal(_tutorial.advice.card, Advice.RECOVER, "the card once she is knocked out")
	_wait(10.0)
	check_equal(_tutorial.advice.card, Advice.FLY, "the card back at the decks")
	for _minute: int in 40:
		harness.advance(0 if _night.is_over() else 3600)
	_wait(0.2)
	check(_night.is_over() and not _tutorial.visible, "it leaves a lost night")
	check(not game.profile.is_tutorial_done(), "the next night will teach it")


func test_the_tutorial_goes_on_in_a_resumed_night_and_starts_again_in_a_new_one() -> void:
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
	check_equal(_tutorial.lessons.current(), "fly", "the lesson of a new night")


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
		Advice.LEASH, Advice.FETCH when (
			sigil_action() in [SigilPrompt.TAKE_RUNE, SigilPrompt.TAKE_SIGIL]
		):
			_stroke(KEY_E)
		Advice.POST, Advice.DEFEND:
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
	var input: PlayerInput = game.screen.get_node(^"%PlayerInput")
	var hud: Hud = game.screen.get_node(^"%Hud")
	for _frame: int in ceili(seconds / FRAME):
		input.steer(seat(), FRAME)
		_night.frame(FRAME)
		hud.refresh(FRAME)
	game.night_screen.world.settle()
