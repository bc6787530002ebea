class_name NightCard
extends Control
## Stops the night and says how it stands: paused, won at dawn, or over.

## With an empty seed, for a new island.
signal another_night_wanted(night_seed: String)
signal quit_wanted

## The lights go out, or the sun comes up, for this long before the card shows.
const SECONDS_TO_WATCH: float = 6.0
const CONTROLS: String = (
	"{fly}: fly      {throw}: throw      {blink}: blink      {spell}: spell\n"
	+ "{rise}: rise or land      {sigil}: leash or post      {cycle}: cycle      {map}: map"
)

var _seed: String = ""

@onready var _heading: Label = %Heading
@onready var _facts: Label = %Facts
@onready var _controls: Label = %Controls
@onready var _resume: Button = %Resume
@onready var _again: Button = %Again
@onready var _retry: Button = %Retry
@onready var _quit: Button = %Quit


func _ready() -> void:
	_resume.pressed.connect(hide)
	_again.pressed.connect(another_night_wanted.emit.bind(""))
	_retry.pressed.connect(func() -> void: another_night_wanted.emit(_seed))
	_quit.pressed.connect(quit_wanted.emit)
	_quit.visible = OS.has_feature("pc")


func show_later(night: Night, records: Records) -> void:
	if not night.is_played_by_bot():
		create_tween().tween_callback(show_night.bind(night, records)).set_delay(SECONDS_TO_WATCH)


func show_night(night: Night, records: Records) -> void:
	_seed = night.seed()
	if night.is_over():
		_word("The party's over", "Wander the quiet forest")
	elif night.saw_dawn():
		_word("You danced until dawn", "Play on")
	else:
		_word("Paused", "Back to the party")
	var facts: Array = [night.wave(), Words.minutes(night.seconds()), records.best_wave(), _seed]
	_facts.text = tr("Wave %d after %s. Your best is wave %d.\nSeed %s") % facts
	_controls.text = Prompts.spell_out(CONTROLS)
	_controls.visible = not night.is_over()
	show()
	(_again if night.is_over() else _resume).grab_focus()


func _word(heading: String, resume: String) -> void:
	_heading.text = tr(heading)
	_resume.text = tr(resume)
