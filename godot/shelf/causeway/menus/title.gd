class_name CausewayTitle
extends CausewayScreen
## Causeway's first screen: the ways into a run, and into everything between runs.

var _today: CausewayDailyInfo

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
	_continue.pressed.connect(resume.bind(CausewayAnnals.SLOT_RUN))
	_continue_daily.pressed.connect(resume.bind(CausewayAnnals.SLOT_DAILY))
	_undo.pressed.connect(_take_back)
	_begin.pressed.connect(_begin_at_once)
	_new_run.pressed.connect(_plan.bind(CausewaySetup.Kind.RUN))
	_daily.pressed.connect(_on_daily_pressed)
	(%Tutorial as Button).pressed.connect(_plan.bind(CausewaySetup.Kind.TUTORIAL))
	(%Back as Button).pressed.connect(go_back)
	for button: Button in _menu.find_children("*", "Button"):
		if button.has_meta(&"screen"):
			button.pressed.connect(game.visit.bind(button.get_meta(&"screen")))
		CausewayPointing.focus_on_hover(button)
		button.focus_entered.connect(func() -> void: _about.text = _words_about(button))
	award_prize()
	_offer_runs()
	if annals.ending():
		game.cut_to.call_deferred(&"causeway-end", CausewayEnd.arguments(annals))


func go_back() -> void:
	go_to_shelf()


func _offer_runs() -> void:
	var save: CausewaySaveInfo = annals.unfinished(CausewayAnnals.SLOT_RUN)
	var daily: CausewaySaveInfo = annals.unfinished(CausewayAnnals.SLOT_DAILY)
	_today = annals.daily()
	_continue.visible = save != null
	_continue_daily.visible = daily != null
	_undo.visible = annals.unfinished(CausewayAnnals.SLOT_GIVEN_UP) != null
	_daily.visible = daily == null or daily.run.date != _today.date
	_begin.visible = annals.records().runs == 0 and save == null and daily == null
	var ways: Array[Button] = [_continue, _continue_daily, _begin, _new_run]
	var first: Button = ways[ways.find_custom(func(way: Button) -> bool: return way.visible)]
	_continue_daily.theme_type_variation = (
		&"SunButton" if first == _continue_daily else &"StoneButton"
	)
	_new_run.theme_type_variation = &"SunButton" if first == _new_run else &"StoneButton"
	# Translated.
	_new_run.text = "Choose a hero" if _begin.visible else "New run"
	# Translated.
	_daily.text = "Share the daily" if _today.run else "Daily run"
	var is_drawable: bool = save != null and save.run.class_id not in save.lacks
	(%Diorama as CausewayDiorama).hero = (
		save.run.class_id if is_drawable else annals.plan().class_id
	)
	first.grab_focus()
	_about.text = _words_about(first)


func _begin_at_once() -> void:
	var last: CausewayPlanInfo = annals.plan()
	play(annals.begin(last.class_id, last.difficulty, last.heat, game.nights.link.seed(), false))


func _take_back() -> void:
	if await undo_giving_up():
		_offer_runs()


func _plan(kind: CausewaySetup.Kind) -> void:
	game.visit(&"causeway-setup", CausewaySetup.arguments(kind))


func _on_daily_pressed() -> void:
	# The date may have turned while the title stood open.
	_today = annals.daily()
	if _today.is_open:
		_plan(CausewaySetup.Kind.DAILY)
	elif _today.run:
		Notices.tell_copied(_today.share)
	else:
		Interface.play(&"refuse")


func _words_about(button: Button) -> String:
	if button == _continue:
		return annals.unfinished(CausewayAnnals.SLOT_RUN).run.standing
	if button == _continue_daily:
		return annals.unfinished(CausewayAnnals.SLOT_DAILY).run.standing
	if button == _undo:
		return annals.unfinished(CausewayAnnals.SLOT_GIVEN_UP).run.standing
	if button == _daily:
		return _words_about_daily().format({"date": _today.date, "streak": _today.streak})
	return tr(button.accessibility_description)


func _words_about_daily() -> String:
	if _today.run:
		var words: String = tr("Today: floor {floor}, {score} XP. Streak: {streak}.")
		return words.format({"floor": _today.run.floor, "score": _today.run.score})
	if not _today.is_open:
		return tr("Today's one attempt has been begun.")
	if _today.streak > 0:
		return tr("{date}: play to keep your streak of {streak}.")
	return tr("{date}: the same stones for all, and one attempt.")
