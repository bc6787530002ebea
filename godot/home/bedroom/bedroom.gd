class_name Bedroom
extends Screen
## The start screen: the ways into a night, and into everything between nights.

## With the fade that follows, the scroll takes 1.2 seconds to cast.
const CASTING_SECONDS: float = 0.98

## The night that each of the Continue buttons goes back to.
var _saved: Dictionary[Button, SavedNight] = {}

@onready var _room: Room = %Room
@onready var _menus: Control = %Menus
@onready var _plan: PartyPlan = %PartyPlan
@onready var _continue: Button = %Continue
@onready var _start: Button = %Start
@onready var _planned: Button = %Plan
@onready var _daily: Button = %Daily
@onready var _about: Label = %About
@onready var _ways: Container = %Ways
@onready var _quit: Button = %Quit


func _ready() -> void:
	_room.furnish(game)
	_plan.begin(game)
	_plan.started.connect(_start_party)
	_plan.visibility_changed.connect(_on_plan_toggled)
	_start.pressed.connect(_start_party)
	_planned.pressed.connect(_plan.show)
	_daily.pressed.connect(_start_daily)
	(%InviteFriends as Button).pressed.connect(_invite_friends)
	_quit.pressed.connect(game.ask_to_quit)
	_quit.visible = OS.has_feature("pc")
	_offer_nights()
	_connect_ways()
	_take_focus()
	_tell_milestones()


func go_back() -> void:
	_plan.hide()


func answer_back_button() -> void:
	if _plan.visible:
		go_back()
	else:
		game.ask_to_quit()


func take_file(path: String) -> void:
	Viewer.open_file(game, Files.read(path))


func leave() -> void:
	game.profile.keep()


func _connect_ways() -> void:
	for way: Button in _ways.get_children():
		if way.has_meta(&"screen"):
			way.visible = Screens.TABLE.has(way.get_meta(&"screen"))
			way.pressed.connect(game.open.bind(way.get_meta(&"screen")))
	for button: Button in _menus.find_children("*", "Button"):
		button.focus_entered.connect(_point_at.bind(button, true))
		button.focus_exited.connect(_point_at.bind(button, false))
		button.mouse_entered.connect(button.grab_focus)
		for piece_name: String in button.get_meta(&"furniture", PackedStringArray()):
			var piece: Furniture = _room.piece(piece_name)
			if not piece.pressed.has_connections():
				piece.pressed.connect(button.pressed.emit)
				piece.mouse_entered.connect(button.grab_focus)


## The last night played has the large button, and any other a small one under it.
func _offer_nights() -> void:
	var nights: Array[SavedNight] = game.nights.saved()
	var buttons: Array[Button] = [_continue, %ContinueSecond, %ContinueThird, %ContinueFourth]
	for index: int in buttons.size():
		buttons[index].visible = index < nights.size()
		if index < nights.size():
			_saved[buttons[index]] = nights[index]
			buttons[index].pressed.connect(game.nights.resume.bind(nights[index]))
			if nights.size() > 1:
				buttons[index].text = _name_of(nights[index])
	if nights:
		# Translated.
		_start.text = "Start the link's party" if _has_link() else "Start a new party"
		_start.theme_type_variation = &"SmallPrimaryButton" if _has_link() else &"SmallButton"
		_planned.minimum_size_changed.connect(_shrink_start)
		_shrink_start()
		(%Invitation as Control).visible = _has_link()
		(%Invited as Label).text = _plan.summary()


func _shrink_start() -> void:
	_start.custom_minimum_size.y = _planned.custom_minimum_size.y


func _tell_milestones() -> void:
	var names: Array = game.profile.take_reached_goals().map(
		func(goal: Goal) -> String: return tr(goal.name)
	)
	if names:
		var words: String = tr_n("Milestone reached: %s.", "Milestones reached: %s.", names.size())
		Notices.reply(words % ", ".join(names))


func _name_of(saved: SavedNight) -> String:
	if saved.is_daily():
		# Translated.
		return "Continue the daily"
	if saved.is_coven():
		# Translated.
		return "Continue with the coven"
	# Translated.
	return "Continue the take-over" if saved.is_taken_over() else "Continue"


func _has_link() -> bool:
	return game.nights.link.plans_a_night()


func _take_focus() -> void:
	(_continue if _continue.visible else _start).grab_focus()
	for way: Button in _ways.get_children():
		if came_from and way.get_meta(&"screen", &"") == came_from:
			way.grab_focus()


func _point_at(button: Button, is_pointed: bool) -> void:
	for piece_name: String in button.get_meta(&"furniture", PackedStringArray()):
		_room.piece(piece_name).highlight(is_pointed)
	_about.text = _words_about(button)


func _words_about(button: Button) -> String:
	if button in _saved:
		var night: Night = _saved[button].night
		return "%s\n%s" % [Nights.summary_of(night), tr("Seed %s") % night.seed()]
	match button:
		_start, _planned:
			return _plan.summary()
		_daily:
			return _daily_news(game.profile.daily())
	return tr(button.accessibility_description)


func _daily_news(daily: DailyNight) -> String:
	var words: String = tr("{date}: one island for everyone.")
	if daily.is_played:
		words = tr("{date}: your best is wave {wave}. Streak: {streak}.")
	elif daily.streak > 0:
		words = tr("{date}: play to keep your streak of {streak}.")
	return words.format({"date": daily.date, "wave": daily.wave, "streak": daily.streak})


func _on_plan_toggled() -> void:
	_menus.visible = not _plan.visible
	if _menus.is_visible_in_tree():
		_planned.grab_focus()


func _start_party() -> void:
	var night: Night = game.nights.plan(_plan.seed_text(), _plan.choices)
	if await game.nights.may_begin(night):
		game.profile.choose(_plan.own_choices)
		game.nights.use_up_link()
		_unroll(night)


func _invite_friends() -> void:
	var night: Night = game.nights.plan(_plan.seed_text(), _plan.choices)
	night.keep_for_a_coven()
	if await game.nights.may_begin(night):
		game.profile.choose(_plan.own_choices)
		game.nights.use_up_link()
		game.open(&"night", NightScreen.arguments_to_invite(night))


func _start_daily() -> void:
	var night: Night = game.nights.plan_her_own(game.profile.daily().seed, NightChoices.usual())
	if await game.nights.may_begin(night):
		_unroll(night)


func _unroll(night: Night) -> void:
	Interface.play(&"scroll")
	var seconds: float = 0.0 if Settings.reduced_motion else CASTING_SECONDS
	if seconds > 0.0:
		for menu: Control in [_menus, _plan]:
			create_tween().tween_property(menu, "modulate:a", 0.0, seconds / 5.0)
		_room.cast_scroll()
	game.open_night(night, seconds)
