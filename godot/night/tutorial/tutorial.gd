class_name Tutorial
extends PanelContainer
## The card at the foot of her first night. `Lessons` chooses it, and `TutorialCard` words it.

const PRAISE_SECONDS: float = 0.7
## It moves away from a goal that comes this near, in the HUD's units.
const BERTH: float = 16.0

@export var praise: Color = Color(0.5, 1.6, 1.0)

## Null unless it is being taught.
var lessons: Lessons
## What it shows; null while it is hidden.
var advice: Advice
## Where the card sends her, if anywhere, and the icon for its pointer.
var goal: Spot
var goal_icon: Texture2D
## The two containers that it may sit in: its usual one, and one for when that would hide its goal.
var berths: Array[Control] = []

var _game: Game
var _cards: Dictionary[int, TutorialCard] = TutorialCard.all()
var _seconds_of_praise: float = 0.0
var _learnt_shown: int = 0

@onready var _icon: TextureRect = %Icon
@onready var _key: KeyCap = %Key
@onready var _title: Label = %Title
@onready var _words: Label = %Words
@onready var _pips: LessonPips = %Progress
@onready var _skip: Button = %Skip


## Has it taught again, in the night that is under way or else the next.
static func replay(game: Game) -> void:
	game.profile.set_tutorial_done(false)
	game.get_tree().call_group(&"tutorial", &"_start_if_due")


func _ready() -> void:
	_skip.pressed.connect(_finish)


func _unhandled_input(event: InputEvent) -> void:
	if is_visible_in_tree() and event.is_action_pressed(&"skip_tutorial"):
		_finish()


## Teaches this night, if it is a player's own and they have yet to be taught.
func offer(game: Game, night: Night) -> void:
	if night.is_kept():
		_game = game
		add_to_group(&"tutorial")
		_start_if_due()


func follow(seat: Seat, seconds: float) -> void:
	# A pane of a split screen has no room for it.
	var is_taught: bool = lessons != null and Seat.guests_in(seat.night()).is_empty()
	advice = lessons.follow(seat, seconds) if is_taught else null
	visible = advice != null
	goal = advice.goal if advice else null
	if lessons == null:
		return
	# A tutorial that is posed for a picture has no game.
	if _game:
		_game.profile.learn_lessons(lessons.ids_learnt())
	_praise_progress(seconds)
	if advice:
		_show_card(seat.spell())
	if lessons.is_finished():
		_finish()


## Whether nothing should attack her, since it is showing a lesson that she has yet to try.
func calls_a_truce() -> bool:
	return lessons != null and advice != null and lessons.calls_a_truce()


## It stays where it has moved to until the goal comes under it there, or there is none.
## In a legend's circle it leaves the foot to the legend's wish.
func keep_clear(world: World, is_in_a_circle: bool) -> void:
	var berth: int = berths.find(get_parent())
	if is_in_a_circle:
		berth = 1
	elif goal == null:
		berth = 0
	elif get_global_rect().grow(BERTH).has_point(world.on_screen(goal.place, 0.0)):
		berth = 1 - berth
	if berths[berth] != get_parent():
		reparent(berths[berth], false)


func _start_if_due() -> void:
	if not _game.profile.is_tutorial_done():
		lessons = Lessons.after(_game.profile.lessons_learnt())
		_learnt_shown = lessons.ids_learnt().size()


func _finish() -> void:
	lessons = null
	hide()
	_game.profile.set_tutorial_done(true)


func _praise_progress(seconds: float) -> void:
	_seconds_of_praise = maxf(_seconds_of_praise - seconds, 0.0)
	if lessons.ids_learnt().size() != _learnt_shown:
		_learnt_shown = lessons.ids_learnt().size()
		_seconds_of_praise = PRAISE_SECONDS
		Interface.play(&"star")
	self_modulate = Color.WHITE.lerp(praise, _seconds_of_praise / PRAISE_SECONDS * Settings.flash)


func _show_card(spell: String) -> void:
	var card: TutorialCard = _cards[advice.card]
	goal_icon = _cards[advice.card_at_goal].icon()
	_icon.texture = card.icon()
	_key.show_action(card.action)
	_title.text = card.title
	_words.text = card.words()
	if advice.card == Advice.DROP:
		_icon.texture = Spells.icon(spell)
		_words.text = "%s %s" % [tr(card.words()), tr(Spells.ABOUT[spell])]
	_pips.show_learnt(lessons.learnt())
	var is_touch: bool = Device.last_used == Device.Kind.TOUCH
	# Translated.
	_skip.text = tr("Skip") if is_touch else Prompts.spell_out("Skip: {skip_tutorial}")
