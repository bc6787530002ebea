class_name Listener
extends ColorRect
## Waits for the control that the player wants for an action, and gives up by itself.

signal heard(control: InputEvent)

const PATIENCE_SECONDS: float = 6.0
const TILT_THAT_COUNTS: float = 0.6

var _is_for_pad: bool = false
var _seconds_left: float = 0.0
## The control that she pressed to be asked, and for how much longer it counts as that same press.
var _opener: InputEvent
var _seconds_of_echo: float = 0.0

@onready var _action: Label = %Action
@onready var _request: Label = %Request
@onready var _wait: Label = %Wait


func _process(delta: float) -> void:
	if visible:
		# One slow frame may hold both clicks of a pair.
		_seconds_of_echo -= minf(delta, Question.QUIET_SECONDS / 4.0)
		_seconds_left -= delta
		_wait.text = tr("Or wait, and nothing changes: %d") % ceili(_seconds_left)
		if _seconds_left <= 0.0:
			_answer(null)


func _input(event: InputEvent) -> void:
	if not visible:
		if _is_a_press(event):
			_opener = _control_behind(event)
		return
	get_viewport().set_input_as_handled()
	Device.notice(event)
	if not _is_a_press(event):
		return
	var control: InputEvent = StoredSettings.control_of(event)
	if _seconds_of_echo > 0.0 and _opener and _opener.is_match(_control_behind(event)):
		_seconds_of_echo = Question.QUIET_SECONDS
		return
	var is_wanted: bool = control != null and Bindings.is_on_pad(control) == _is_for_pad
	if is_wanted and not control.is_match(Bindings.controls(&"pause", _is_for_pad)[0]):
		_answer(null if Device.is_made_from_touch(event) else control)
	elif not event is InputEventJoypadMotion:
		_answer(null)


## The control, or null if the player pauses, waits, or uses another device.
func ask(action: StringName, is_for_pad: bool) -> InputEvent:
	_is_for_pad = is_for_pad
	_seconds_left = PATIENCE_SECONDS
	_seconds_of_echo = Question.QUIET_SECONDS
	_action.text = Schemes.title_of(action)
	# Translated.
	_request.text = (
		"Press a button or push a stick" if is_for_pad else "Press a key or a mouse button"
	)
	show()
	return await heard


## A touch comes as a left click too, and the two are one press.
func _control_behind(event: InputEvent) -> InputEvent:
	if event is InputEventScreenTouch:
		var click: InputEventMouseButton = InputEventMouseButton.new()
		click.button_index = MOUSE_BUTTON_LEFT
		return click
	var control: InputEvent = StoredSettings.control_of(event)
	return control if control else event


func _is_a_press(event: InputEvent) -> bool:
	var tilt: InputEventJoypadMotion = event as InputEventJoypadMotion
	if tilt == null:
		return event.is_pressed() and not event.is_echo()
	# Some pads' triggers rest below their centre.
	var is_trigger: bool = tilt.axis >= JOY_AXIS_TRIGGER_LEFT
	return (tilt.axis_value if is_trigger else absf(tilt.axis_value)) > TILT_THAT_COUNTS


func _answer(control: InputEvent) -> void:
	hide()
	heard.emit(control)
