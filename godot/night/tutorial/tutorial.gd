class_name Tutorial
extends PanelContainer
## The card at the foot of the first night. `Lessons` chooses it, and `TutorialCards` words it.

const FAREWELL_SECONDS: float = 10.0
const PRAISE_SECONDS: float = 0.7
## Finding the nearest animal or berry looks at the whole island, so it is not done every frame.
const SECONDS_BETWEEN_LOOKS: float = 0.1

@export var praise: Color = Color(0.5, 1.6, 1.0)

## Null unless it is being taught.
var lessons: Lessons
## Where the card sends her, if anywhere, and the icon for its pointer.
var goal: PackedVector2Array = []
var goal_icon: Texture2D

var _game: Game
var _seconds_unseen: float = 0.0
var _seconds_of_praise: float = 0.0
var _seconds_of_farewell: float = 0.0
var _lesson_shown: StringName = &"fly"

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
		if not night.is_resumed():
			game.profile.set_lessons_learnt([])
		add_to_group(&"tutorial")
		_start_if_due()


func note(moment: String) -> void:
	if lessons:
		lessons.note(moment)


## While `is_in_the_way` it hides, and waits. A lost night leaves it to be taught in the next.
func follow(night: Night, seconds: float, is_in_the_way: bool) -> void:
	visible = lessons != null and not night.is_over() and not is_in_the_way
	if not visible:
		goal = []
		return
	_seconds_unseen += seconds
	if _seconds_unseen >= SECONDS_BETWEEN_LOOKS or seconds == 0.0:
		lessons.follow(night, _seconds_unseen)
		_seconds_unseen = 0.0
		# A tutorial that is posed for a picture has no game.
		if _game:
			_game.profile.set_lessons_learnt(lessons.names_learnt())
	_praise_progress(seconds)
	_show_card()
	_seconds_of_farewell += seconds if lessons.card == &"farewell" else 0.0
	if _seconds_of_farewell > FAREWELL_SECONDS:
		_finish()


func _start_if_due() -> void:
	if not _game.profile.is_tutorial_done():
		lessons = Lessons.new(_game.profile.lessons_learnt())
		_lesson_shown = lessons.current()
		_seconds_of_farewell = 0.0


func _finish() -> void:
	lessons = null
	_game.profile.set_tutorial_done(true)


func _praise_progress(seconds: float) -> void:
	_seconds_of_praise = maxf(_seconds_of_praise - seconds, 0.0)
	if lessons.current() != _lesson_shown:
		_lesson_shown = lessons.current()
		_seconds_of_praise = PRAISE_SECONDS
		Interface.play(&"star")
	self_modulate = Color.WHITE.lerp(praise, _seconds_of_praise / PRAISE_SECONDS * Settings.flash)


func _show_card() -> void:
	var card: Dictionary = TutorialCards.ALL[lessons.card]
	goal = lessons.goal
	goal_icon = TutorialCards.icon_of(lessons.subject)
	_icon.texture = TutorialCards.icon_of(lessons.card)
	_key.show_action(card["action"])
	_title.text = card["title"]
	_words.text = TutorialCards.words_of(lessons.card)
	_pips.show_learnt(lessons.learnt())
	var is_touch: bool = Device.last_used == Device.Kind.TOUCH
	_skip.text = tr("Skip") if is_touch else Prompts.spell_out("Skip: {skip_tutorial}")
