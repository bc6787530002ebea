class_name NightCard
extends Control
## Stops the night and says how it stands: paused, won at dawn, or over.

signal bestiary_wanted
signal settings_wanted
signal photo_wanted
signal invitation_wanted
signal restart_wanted
signal bed_wanted
signal quit_wanted

## The lights go out, or the sun comes up on her lap of honour, for this long before the card shows.
const SECONDS_TO_WATCH: float = 6.0
const SECONDS_OF_SUNRISE: float = 15.0
## The buttons' width where there is room: beside the list of controls, and otherwise.
const BESIDE_HELP: float = 270.0
const ALONE: float = 330.0
## What the margins and the card's frame take of the window's width.
const EDGES: float = 40.0
## Translated.
const CONTROLS: Dictionary[StringName, String] = {
	&"fly": "Fly",
	&"throw": "Throw",
	&"blink": "Blink",
	&"rise": "Rise or land",
	&"sigil": "Leash, post or gate",
	&"cycle": "Cycle the stack",
	&"spell": "Call the drop",
	&"ping": "Ping",
	&"map": "Map",
	&"photo": "Photo mode",
}

## The night whose end it is waiting to show, if any, and the seconds of play until then.
var _ending: Night
var _seconds_until_shown: float = 0.0
## With friends, the list of controls has the ping where it had the photo mode.
var _has_company: bool = false

@onready var _heading: Label = %Heading
@onready var _facts: Label = %Facts
@onready var _status: SaveStatus = %Status
@onready var _controls: Label = %Controls
@onready var _keys: Label = %Keys
@onready var _help: Control = %Help
@onready var _resume: Button = %Resume
@onready var _restart: Button = %Restart
@onready var _bed: Button = %Bed
@onready var _bestiary: Button = %Bestiary
@onready var _settings: Button = %Settings
@onready var _invite: Button = %InviteFriends
@onready var _quit: Button = %Quit


func _ready() -> void:
	_resume.pressed.connect(hide)
	_restart.pressed.connect(restart_wanted.emit)
	_bed.pressed.connect(bed_wanted.emit)
	_bestiary.pressed.connect(bestiary_wanted.emit)
	_settings.pressed.connect(settings_wanted.emit)
	(%Photo as Button).pressed.connect(photo_wanted.emit)
	_invite.pressed.connect(invitation_wanted.emit)
	_quit.pressed.connect(quit_wanted.emit)
	_quit.visible = OS.has_feature("pc")
	visibility_changed.connect(_list_controls)
	Settings.prompts_changed.connect(_list_controls)
	resized.connect(_fit)
	_help.minimum_size_changed.connect(_fit)


func _unhandled_input(event: InputEvent) -> void:
	if is_visible_in_tree() and event.is_action_pressed(&"ui_cancel"):
		hide()
		get_viewport().set_input_as_handled()


func show_later(night: Night) -> void:
	_ending = night
	_seconds_until_shown = SECONDS_TO_WATCH if night.is_over() else SECONDS_OF_SUNRISE


## Only the seconds that are played count, so it never opens over the map or a photo.
func count_down(seconds: float) -> void:
	_seconds_until_shown -= seconds
	if _ending and _seconds_until_shown <= 0.0:
		show_night(_ending)


## `paused_heading` stands in place of "Paused".
func show_night(night: Night, paused_heading: String = "") -> void:
	_ending = null
	_has_company = Seat.own_in(night).has_company()
	if night.is_over():
		_word(tr("The party's over"), tr("Wander the forest"))
	elif night.saw_dawn():
		_word(tr("You danced until dawn"), tr("Play on"))
	else:
		_word(paused_heading if paused_heading else tr("Paused"), tr("Back to the party"))
	var facts: Array = [night.wave(), Words.minutes(night.seconds()), night.seed()]
	_facts.text = tr("Wave %d after %s. Seed %s") % facts
	_status.follow(night, tr("Saved"))
	_status.visible = night.has_begun()
	# Translated.
	_quit.text = "Save and quit" if night.is_kept() else "Quit"
	_restart.visible = night.is_kept() and night.has_begun() and OnlineRoom.of(night) == null
	_invite.visible = OnlineRoom.of(night) != null or not night.is_over()
	_help.visible = not night.is_over() and Device.last_used != Device.Kind.TOUCH
	_fit()
	show()
	(_bed if night.is_over() else _resume).grab_focus()


func _word(heading: String, resume: String) -> void:
	_heading.text = heading
	_resume.text = resume


func _list_controls() -> void:
	var actions: Array = CONTROLS.keys()
	actions.erase(&"photo" if _has_company else &"ping")
	var titles: Array = actions.map(func(action: StringName) -> String: return tr(CONTROLS[action]))
	_controls.text = "\n".join(titles)
	_keys.text = "\n".join(actions.map(Prompts.name_of))


func _fit() -> void:
	var halves: BoxContainer = %Halves
	halves.vertical = size.y > size.x
	var width: float = minf(ALONE, size.x - EDGES)
	if _help.visible and not halves.vertical:
		var help_width: float = _help.get_combined_minimum_size().x
		width = minf(
			BESIDE_HELP, size.x - EDGES - help_width - halves.get_theme_constant(&"separation")
		)
	(%Choices as Control).custom_minimum_size.x = width
	# Beside large text the narrow column has no height to spare for another row.
	var is_cramped: bool = width < BESIDE_HELP and not halves.vertical
	var holder: Control = %Foot if is_cramped else %Visits
	if _invite.get_parent() != holder:
		_invite.reparent(holder)
		_invite.theme_type_variation = &"SmallButton" if is_cramped else &""
		_invite.custom_minimum_size.y = 0.0 if is_cramped else _bestiary.custom_minimum_size.y
