class_name CausewayTitle
extends CausewayScreen
## Causeway's first screen: the ways into a run, and into everything between runs.

var _daily_news: Dictionary

@onready var _menu: Control = %Menu
@onready var _about: Label = %About
@onready var _continue: Button = %Continue
@onready var _continue_daily: Button = %ContinueDaily
@onready var _undo: Button = %Undo
@onready var _begin: Button = %Begin
@onready var _new_run: Button = %NewRun
@onready var _daily: Button = %Daily


func _ready() -> void:
	(%Music as CausewayMusic).play_tune(&"title")
	_continue.pressed.connect(resume.bind("run"))
	_continue_daily.pressed.connect(resume.bind("daily"))
	_undo.pressed.connect(_take_back)
	_begin.pressed.connect(func() -> void: play(annals.begin({}, game.nights.link.seed(), false)))
	_new_run.pressed.connect(_plan.bind(CausewaySetup.Kind.RUN))
	_daily.pressed.connect(_on_daily_pressed)
	(%Tutorial as Button).pressed.connect(_plan.bind(CausewaySetup.Kind.TUTORIAL))
	(%Back as Button).pressed.connect(go_back)
	for button: Button in _menu.find_children("*", "Button"):
		if button.has_meta(&"screen"):
			button.pressed.connect(game.visit.bind(button.get_meta(&"screen")))
		CausewayPointing.focus_on_hover(button)
		button.focus_entered.connect(func() -> void: _about.text = _words_about(button))
	award_prize(game)
	_offer_runs()
	if annals.has_ending_to_show():
		game.cut_to.call_deferred(&"causeway-end")


func pose() -> void:
	borrow_annals()
	_offer_runs()


func go_back() -> void:
	game.open(&"shelf", Shelf.arguments(&"Causeway"))


func facts() -> Dictionary:
	return {"about": _about.text}


func _offer_runs() -> void:
	var run: Dictionary = annals.unfinished("run")
	var daily: Dictionary = annals.unfinished("daily")
	_daily_news = annals.daily()
	_continue.visible = not run.is_empty()
	_continue_daily.visible = not daily.is_empty()
	_undo.visible = not annals.unfinished("given_up").is_empty()
	_daily.visible = daily.get("date") != _daily_news["date"]
	_begin.visible = annals.is_newcomer() and run.is_empty() and daily.is_empty()
	var ways: Array[Button] = [_continue, _continue_daily, _begin, _new_run]
	var first: Button = ways[ways.find_custom(func(way: Button) -> bool: return way.visible)]
	_continue_daily.theme_type_variation = (
		&"SunButton" if first == _continue_daily else &"StoneButton"
	)
	_new_run.theme_type_variation = &"SunButton" if first == _new_run else &"StoneButton"
	_new_run.text = "Choose a hero" if _begin.visible else "New run"
	_daily.text = "Share the daily" if "share" in _daily_news else "Daily run"
	var is_drawable: bool = not run.is_empty() and run["class"] not in run["lacks"]
	(%Diorama as CausewayDiorama).hero = (run if is_drawable else annals.plan())["class"]
	first.grab_focus()
	_about.text = _words_about(first)


func _take_back() -> void:
	if await undo_giving_up():
		_offer_runs()


func _plan(kind: CausewaySetup.Kind) -> void:
	game.visit(&"causeway-setup", CausewaySetup.arguments(kind))


func _on_daily_pressed() -> void:
	# The date may have turned while the title stood open.
	_daily_news = annals.daily()
	if _daily_news["is_open"]:
		_plan(CausewaySetup.Kind.DAILY)
	elif "share" in _daily_news:
		Notices.tell_copied(_daily_news["share"])
	else:
		Interface.play(&"refuse")


func _words_about(button: Button) -> String:
	if button == _continue:
		return RunWords.standing(annals.unfinished("run"))
	if button == _continue_daily:
		return RunWords.standing(annals.unfinished("daily"))
	if button == _undo:
		return RunWords.standing(annals.unfinished("given_up"))
	if button == _daily:
		return _words_about_daily().format(_daily_news)
	return tr(button.accessibility_description)


func _words_about_daily() -> String:
	if "score" in _daily_news:
		return tr("Today: floor {floor}, {score} XP. Streak: {streak}.")
	if not _daily_news["is_open"]:
		return tr("Today's one attempt has been begun.")
	if _daily_news["streak"] > 0:
		return tr("{date}: play to keep your streak of {streak}.")
	return tr("{date}: the same stones for all, and one attempt.")
