class_name Question
extends CanvasLayer
## Asks before something of the player's is replaced or given up. The safe answer has the focus.

signal answered(is_yes: bool)

const SCENE: String = "res://godot/app/notices/question.tscn"
## No answer counts until presses have stopped for this long, so that a double click or a drumming
## thumb cannot give one. It is the longest double click that systems allow by default.
const QUIET_SECONDS: float = 0.5
## In frames, since the screen that follows an answer may take a second to open.
const ECHO_FRAMES: int = 60
const WIDTH: float = 340.0
## What the card's frame takes of its room.
const MARGIN: float = 32.0

## The one that is being asked, if any.
static var current: Question

static var _answered_at_frame: int = -ECHO_FRAMES

var _seconds_until_heard: float = QUIET_SECONDS

@onready var yes: Button = %Yes
@onready var no: Button = %No
@onready var _room: Control = %Centre


## Await it for the answer. All four texts are already translated. While one is being asked, the
## answer to any other is no.
static func ask(
	asker: Node, heading: String, text: String, yes_text: String, no_text: String
) -> bool:
	if is_instance_valid(current):
		return false
	var focused: Control = asker.get_viewport().gui_get_focus_owner()
	var question: Question = (load(SCENE) as PackedScene).instantiate()
	asker.add_child(question)
	current = question
	question.word(heading, text, yes_text, no_text)
	var is_yes: bool = await question.answered
	current = null
	_answered_at_frame = Engine.get_process_frames()
	# It may have a turn left in this frame, in which it would take the focus back.
	question.set_process(false)
	question.queue_free()
	if is_instance_valid(focused) and focused.is_visible_in_tree():
		focused.grab_focus()
	return is_yes


## Whether an event is the second click of a pair whose first has answered a question.
static func is_echo(event: InputEvent) -> bool:
	var is_second: bool = (
		(event is InputEventMouseButton and (event as InputEventMouseButton).double_click)
		or (event is InputEventScreenTouch and (event as InputEventScreenTouch).double_tap)
	)
	return is_second and Engine.get_process_frames() - _answered_at_frame < ECHO_FRAMES


func _ready() -> void:
	# An answer may take the screen away, while the button still has its event in hand.
	yes.pressed.connect(answered.emit.bind(true), CONNECT_DEFERRED)
	no.pressed.connect(answered.emit.bind(false), CONNECT_DEFERRED)
	_room.resized.connect(_fit)
	_fit()
	no.grab_focus()


func _process(delta: float) -> void:
	# One slow frame may hold both clicks of a pair.
	_seconds_until_heard -= minf(delta, QUIET_SECONDS / 4.0)
	yes.disabled = not is_listening()
	# The screen behind may take the focus, as a pause card does when the window loses it.
	if not yes.has_focus() and not no.has_focus():
		no.grab_focus()


func _input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_cancel"):
		get_viewport().set_input_as_handled()
		answered.emit(false)
	elif not is_listening() and _is_press(event):
		get_viewport().set_input_as_handled()
		_seconds_until_heard = QUIET_SECONDS


func _shortcut_input(_event: InputEvent) -> void:
	get_viewport().set_input_as_handled()


func _unhandled_input(_event: InputEvent) -> void:
	get_viewport().set_input_as_handled()


func is_listening() -> bool:
	return _seconds_until_heard <= 0.0


func word(heading: String, text: String, yes_text: String, no_text: String) -> void:
	(%Heading as Label).text = heading
	(%Text as Label).text = text
	yes.text = yes_text
	no.text = no_text


func _is_press(event: InputEvent) -> bool:
	var is_pointed: bool = event is InputEventMouseButton or event is InputEventScreenTouch
	return event.is_pressed() and (is_pointed or event.is_action(&"ui_accept"))


func _fit() -> void:
	(%Text as Control).custom_minimum_size.x = minf(WIDTH, _room.size.x - MARGIN)
