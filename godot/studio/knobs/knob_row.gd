@tool
class_name KnobRow
extends VBoxContainer
## One knob: its name, its control, and under them its note and range.

signal edited(json: String)
signal taken_back

## A slider covers at most this many times the value either way; a typed value may go further.
const SLIDER_REACH: float = 4.0
const SLIDER_STEPS: float = 100.0
const COLOUR_STEP: float = 0.01

var knob: Knob
var is_changed: bool = false:
	set(changed):
		is_changed = changed
		_take_back.disabled = not changed

@onready var slider: HSlider = %Slider
@onready var field: LineEdit = %Field
@onready var _name: Label = %Name
@onready var _note: Label = %Note
@onready var _flag: CheckBox = %Flag
@onready var _choice: Choices = %Choice
@onready var _colour: ColorPickerButton = %Colour
@onready var _take_back: Button = %TakeBack


func _ready() -> void:
	slider.value_changed.connect(_on_slid)
	field.text_submitted.connect(_on_typed.unbind(1))
	field.focus_exited.connect(_on_typed)
	_flag.toggled.connect(func(is_on: bool) -> void: edited.emit(str(is_on)))
	_choice.item_selected.connect(func(_at: int) -> void: _edit_to(_choice.chosen))
	_colour.color_changed.connect(_on_coloured)
	_take_back.pressed.connect(taken_back.emit)


func show_knob(shown: Knob, title: String) -> void:
	knob = shown
	_name.text = title
	_name.tooltip_text = knob.path
	_note.text = knob.note
	if knob.kind in ["number", "whole", "json"]:
		_note.text = ("%s (%s)" % [knob.note, knob.allows]).strip_edges()
	modulate.a = 1.0 if knob.is_set else 0.65
	slider.visible = knob.kind in ["number", "whole"]
	field.visible = slider.visible or knob.kind in ["text", "json"]
	field.size_flags_horizontal = SIZE_FILL if slider.visible else SIZE_EXPAND_FILL
	_flag.visible = knob.kind == "flag"
	_choice.visible = knob.kind == "choice"
	_colour.visible = knob.kind == "colour"
	_show_value(JSON.parse_string(knob.value))


func _show_value(value: Variant) -> void:
	_write(value if knob.kind == "text" else knob.value)
	match knob.kind:
		"number", "whole":
			_centre_slider(value)
		"flag":
			_flag.set_pressed_no_signal(value)
		"choice":
			_choice.offer(knob.choices)
			_choice.select(knob.choices.find(value))
		"colour":
			_colour.color = Color.from_hsv(value[0], value[1], value[2])


func _write(text: String) -> void:
	field.text = text
	field.placeholder_text = text


func _centre_slider(value: float) -> void:
	var reach: float = SLIDER_REACH * maxf(absf(value), 1.0 if knob.kind == "whole" else 0.25)
	var least: float = maxf(knob.least, floorf(value - reach))
	var most: float = minf(knob.most, ceilf(value + reach))
	var fine: float = maxf(most - least, 0.0001) / SLIDER_STEPS
	slider.set_block_signals(true)
	slider.step = 1.0 if knob.kind == "whole" else pow(10.0, floorf(log(fine) / log(10.0)))
	slider.min_value = least
	slider.max_value = most
	slider.value = value
	slider.set_block_signals(false)
	slider.queue_redraw()


func _on_slid(value: float) -> void:
	_write(String.num(value, 6).trim_suffix(".0"))
	edited.emit(field.text)


## The placeholder holds the last value, so that leaving the field changes nothing by itself.
func _on_typed() -> void:
	if knob == null or field.text == field.placeholder_text:
		return
	_write(field.text)
	if slider.visible and field.text.is_valid_float():
		_centre_slider(clampf(field.text.to_float(), knob.least, knob.most))
	edited.emit(JSON.stringify(field.text) if knob.kind == "text" else field.text)


func _on_coloured(colour: Color) -> void:
	var parts: Array = [colour.h, colour.s, colour.v]
	_edit_to(parts.map(func(part: float) -> float: return snappedf(part, COLOUR_STEP)))


func _edit_to(value: Variant) -> void:
	edited.emit(JSON.stringify(value))
