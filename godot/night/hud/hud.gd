class_name Hud
extends Control
## What she needs at a glance: health, hype, her build, the wave, home, her friends and where to go.
## It moves only by the seconds that it is given, so a night always looks the same.

const HEART: Texture2D = preload("res://assets/baked/icons/heart.png")
const EMPTY_HEART: Texture2D = preload("res://assets/baked/icons/heart_empty.png")
## After a fight, its words come back once she has had this much peace.
const SECONDS_TO_UNWIND: float = 1.5
## Her build is put into words, and the poster shows, once she has been still for this long.
const SECONDS_TO_READ: float = 1.0

## As of the last `refresh`.
var figures: HudFigures

var _seat: Seat
var _reader: HudReader
var _night: Night
var _world: World
var _controller: Controller
## All besides the figures by which it was last worded.
var _circumstances: Array = []
var _has_company: bool = false
## The beat and the stack for which her build was last read.
var _beat_shown: int = -1
var _stack_shown: PackedStringArray = []
## While any is left, it says as little as it can.
var _seconds_terse: float = 0.0
## A night begins with her still.
var _seconds_at_rest: float = SECONDS_TO_READ
## The panels that fade over a fighter.
var _backed: Array[Control] = []

## A finger taps it to cycle the stack.
@onready var stack: StackPanel = %Stack
## It shows only once it is given a game.
@onready var tutorial: Tutorial = %Tutorial

@onready var _hearts: IconRow = %Hearts
@onready var _rise: TextureProgressBar = %Rise
@onready var _blink: TextureProgressBar = %Blink
@onready var _spare_blinks: Label = %SpareBlinks
@onready var _relic: Control = %Relic
@onready var _hype: HypePanel = %Hype
@onready var _cycle_key: KeyCap = %CycleKey
@onready var _wave: WavePlaque = %Wave
@onready var _poster: Poster = %Poster
@onready var _gig: GigBar = %Gig
@onready var _right: Control = %Right
@onready var _clock: Label = %Clock
@onready var _speakers: SpeakerMeter = %Speakers
@onready var _prompt: PromptCard = %Prompt
@onready var _explainer: Explainer = %Explainer
@onready var _rune_tags: RuneTags = %RuneTags
@onready var _own_badge: TextureRect = %OwnBadge
@onready var _friends: FriendsPanel = %Friends
@onready var _plight: PlightCard = %Plight
@onready var _witch_tags: WitchTags = %WitchTags
@onready var _pointers: Pointers = %Pointers
@onready var _banner: Banner = %Banner
@onready var _layout: HudLayout = %Layout


func _ready() -> void:
	_pointers.panels.assign(find_children("*", "PanelContainer"))
	_backed = _pointers.panels.duplicate()
	_backed.erase(tutorial)
	_pointers.panels.append_array([stack, _banner])
	_witch_tags.panels = _pointers.panels
	tutorial.berths = [%Foot, %Head]
	Settings.changed.connect(_forget_wording)
	Settings.prompts_changed.connect(_forget_wording)


func begin(seat: Seat, world: World, controller: Controller) -> void:
	_seat = seat
	_reader = HudReader.of(seat)
	_night = seat.night()
	_world = world
	_controller = controller
	_beat_shown = -1
	for cap: KeyCap in find_children("*", "KeyCap"):
		cap.controller = controller
	_wave.controller = controller
	_layout.controller = controller
	_pointers.controller = controller
	_pointers.world = world
	_witch_tags.world = world
	_rune_tags.world = world
	_hype.show_spell(seat.spell())


## Meters and marks move in every frame. Words are dear, and are made only when they may have
## changed, which is at any time while the night stands still.
func refresh(seconds: float) -> void:
	var last: HudFigures = figures
	figures = _reader.read(seconds == 0.0)
	_seconds_terse = SECONDS_TO_UNWIND if figures.is_in_a_fight else _seconds_terse - seconds
	_seconds_at_rest = _seconds_at_rest + seconds if figures.is_at_rest else 0.0
	var is_terse: bool = _seconds_terse > 0.0
	var is_reading: bool = _seconds_at_rest >= SECONDS_TO_READ
	stack.detail = _detail_of_build(is_terse, is_reading)
	tutorial.follow(_seat, seconds)
	var has_a_new_stack: bool = figures != last and figures.stack != _stack_shown
	if has_a_new_stack or (tutorial.advice and tutorial.advice.card != Advice.POST):
		_prompt.hold_back()
	if has_a_new_stack or int(figures.beat) != _beat_shown:
		_show_build()
	var is_teaching: bool = tutorial.visible
	var has_room: bool = not (is_terse or is_teaching or _banner.visible)
	var has_a_poster: bool = has_room and (is_reading or _world.view.risen() > 0.5)
	var has_settled: bool = _prompt.wait(figures.is_at_rest, seconds)
	var circumstances: Array = [
		is_terse, is_teaching, has_a_poster, has_settled, _controller.kind, _controller.is_unplugged
	]
	if figures != last or is_teaching or circumstances != _circumstances:
		_circumstances = circumstances
		_word(is_terse, has_a_poster)
	_move_meters()
	_move_marks(is_terse)
	_banner.is_terse = is_terse
	_banner.run(seconds, _night.seconds())
	SeeThrough.fade(_backed, _world.fighters() if is_terse else PackedVector2Array(), seconds)
	_layout.fit_if_due()


func tell(news: News) -> void:
	_banner.announce(news, _night)


func _forget_wording() -> void:
	_circumstances = []


func _word(is_terse: bool, has_a_poster: bool) -> void:
	tutorial.keep_clear(_world, figures.legend != null)
	_show_witch()
	_show_friends(is_terse)
	var can_cycle: bool = figures.stack.size() > 1 and _controller.kind != Device.Kind.TOUCH
	_cycle_key.show_action(&"cycle" if can_cycle else &"")
	_hype.show_hype(figures.hype)
	_wave.is_terse = is_terse
	_wave.show_night(_night, figures)
	_poster.show_bill(figures.bill if has_a_poster else null)
	_gig.show_bill(figures.bill)
	# With room on both sides of it, the gig's bar is in the middle.
	_right.size_flags_horizontal = SIZE_EXPAND_FILL if _gig.visible else SIZE_FILL
	_clock.text = Words.minutes(_night.seconds())
	_prompt.show_prompt(figures, is_terse)
	_explainer.show_circle(figures.legend, figures.dream, _is_in_headliners_circle())
	_rune_tags.visible = not is_terse
	_layout.is_due = true


func _move_meters() -> void:
	var throb: float = Throb.on(figures.beat - _world.beat_lag)
	_rise.value = figures.rise_readiness
	_blink.value = figures.blinks
	_speakers.show_health(figures.speakers)
	_hype.move(figures.hype, throb)
	_wave.move(figures.countdown)
	_gig.move(throb)


## Those that keep to places on the island.
func _move_marks(is_terse: bool) -> void:
	if _has_company:
		_mark_friends(_seat.friends())
	if not is_terse:
		_rune_tags.here = _seat.place()
		_rune_tags.show_runes(_seat.runes())
	_pointers.point(_seat, tutorial.goal, tutorial.goal_icon)


func _show_witch() -> void:
	var hearts: Array[Texture2D] = []
	for heart: int in figures.most_hits:
		hearts.append(HEART if heart < figures.hits else EMPTY_HEART)
	_hearts.show_icons(hearts, figures.hits)
	_spare_blinks.visible = figures.blinks >= 2.0
	_spare_blinks.text = str(floori(figures.blinks))
	_relic.visible = figures.relics > 0


func _show_friends(is_terse: bool) -> void:
	var friends: Array[WitchFigures] = _seat.friends()
	var her: WitchFigures = _seat.herself()
	_has_company = not friends.is_empty()
	_own_badge.visible = _has_company
	Badges.show_on(_own_badge, her)
	_friends.show_friends(friends, _controller, is_terse)
	_plight.show_plight(her, friends, _controller)
	_mark_friends(friends)


func _mark_friends(friends: Array[WitchFigures]) -> void:
	_witch_tags.show_friends(_seat, friends)
	_pointers.friends = friends


func _detail_of_build(is_terse: bool, is_reading: bool) -> StackPanel.Detail:
	if is_terse:
		return StackPanel.Detail.SIGILS
	return StackPanel.Detail.WORDS if is_reading else StackPanel.Detail.ROLES


func _show_build() -> void:
	_beat_shown = int(figures.beat)
	_stack_shown = figures.stack
	stack.show_build(_seat.build())


func _is_in_headliners_circle() -> bool:
	return figures.legend != null and figures.bill != null and figures.bill.is_here
