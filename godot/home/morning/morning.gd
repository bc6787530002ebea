class_name Morning
extends Screen
## The morning after: a group picture, how the night went, what it earned, and what to try for next.

## How many times as wide as the story the picture is, side by side.
const PICTURE_TO_STORY: float = 1.65

## Set before the screen enters the tree. With none, it tells of a night that never began.
var night: Night

var _seat: Seat

@onready var _room: Room = %Room
@onready var _heading: Label = %Heading
@onready var _facts: Label = %Facts
@onready var _status: SaveStatus = %Status
@onready var _wave: Label = %Wave
@onready var _time: Label = %Time
@onready var _best: Label = %Best
@onready var _chart: NightChart = %Chart
@onready var _recap: Label = %Recap
@onready var _earned: Control = %Earned
@onready var _prizes: Label = %Prizes
@onready var _goal: GoalRow = %Goal
@onready var _again: Button = %Again
@onready var _take_home: TakeHome = %TakeHome


static func arguments(its_night: Night) -> Callable:
	return func(screen: Morning) -> void: screen.night = its_night


func _ready() -> void:
	if night == null:
		night = Night.begin(game.content, game.switches, game.switches.seed())
	elif night.is_resumed() and came_from != &"night":
		game.profile.begin_night(night)
	_seat = Seat.own_in(night)
	_room.furnish(game)
	var picture: GroupPicture = %Picture
	picture.take(game, _seat)
	game.downloads.missed_sprites_came.connect(picture.take.bind(game, _seat))
	resized.connect(_fit)
	_fit()
	_show_facts()
	_chart.show_night(night)
	_recap.text = "\n".join(Recap.lines(night))
	_show_goals()
	_take_home.night = night
	_again.grab_focus()


func leave() -> void:
	night.forget_if_finished()


## It carries the seed and the choices, and never a switch for tests or mods.
func share_text() -> String:
	var pattern: String = (
		tr("Coven Rush: I danced until dawn, and saw wave {wave} in {time}. {plan}")
		if night.saw_dawn()
		else tr("Coven Rush: my party lasted {time}, to wave {wave}. {plan}")
	)
	var figures: Dictionary = {
		"wave": night.wave(), "time": Words.minutes(night.seconds()), "plan": _plan()
	}
	if not OS.has_feature("web"):
		return pattern.format(figures)
	var page: String = str(JavaScriptBridge.eval("location.origin + location.pathname"))
	return "%s %s%s" % [pattern.format(figures), page, _seat.query()]


## The picture is beside the story, or in an upright window, over it.
func _fit() -> void:
	var is_upright: bool = size.y > size.x
	(%Halves as BoxContainer).vertical = is_upright
	(%Print as Control).size_flags_stretch_ratio = 1.0 if is_upright else PICTURE_TO_STORY
	(%Buttons as GridContainer).columns = 2 if is_upright else 3


func _plan() -> String:
	var date: String = game.profile.date_of_night()
	var kind: String = tr("Daily night, %s") % date if date else Names.of_choices(_seat.choices())
	if _seat.rest_of_coven():
		kind = "%s. %s" % [tr("A coven of %d") % (_seat.rest_of_coven().size() + 1), kind]
	return "%s. %s" % [kind, tr("Seed %s") % night.seed()]


func _show_facts() -> void:
	if night.saw_dawn():
		_heading.text = tr("You danced until dawn")
	_wave.text = str(night.wave())
	_time.text = Words.minutes(night.seconds())
	_show_best()
	_facts.text = _plan()
	_status.follow(night, tr("Saved, to continue later."))
	_status.visible = night.has_begun() and not night.is_finished()


## A coven has a record of its own.
func _show_best() -> void:
	var profile: Profile = game.profile
	var best: int = profile.measure("best_wave")
	var is_new: bool = profile.was_best_night() and night.wave() == best
	if _seat.rest_of_coven():
		best = profile.coven_record("best_wave")
		is_new = profile.was_best_coven_night()
		# Translated.
		(%BestTitle as Label).text = "coven best"
	_best.text = str(best)
	if is_new:
		# Translated.
		(%BestTitle as Label).text = "a new best!"


func _show_goals() -> void:
	var prizes: PackedStringArray = []
	for goal: Goal in game.profile.take_reached_goals():
		prizes.append(Names.of_items(goal.unlocks) if goal.unlocks else tr(goal.name))
	_prizes.text = tr("Earned: %s") % ", ".join(prizes)
	_earned.visible = not prizes.is_empty()
	if _earned.visible:
		Interface.play(&"unlock")
	var nearest: Goal = game.profile.nearest_goal()
	_goal.visible = nearest != null
	if _goal.visible:
		_goal.show_goal(nearest, tr("Next goal"))


func _on_again_pressed() -> void:
	game.play("", _seat.choices())


func _on_retry_pressed() -> void:
	game.play(night.seed(), _seat.choices())


func _on_share_pressed() -> void:
	Notices.tell_copied(share_text())


func _on_watch_pressed() -> void:
	game.visit(&"viewer", Viewer.arguments(Playback.of_night(night, game.content)))


func _on_bedroom_pressed() -> void:
	go_back()
