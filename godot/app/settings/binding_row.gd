class_name BindingRow
extends HBoxContainer
## One action, with a button for each of its slots on one kind of device.

signal change_wanted(slot: int)
signal clearing_wanted(slot: int)

## Both are set before the row enters the tree.
var action: StringName
var is_for_pad: bool

@onready var slots: Array[Button] = [%First, %Second]


func _ready() -> void:
	(%Title as Label).text = Schemes.title_of(action)
	for slot: int in slots.size():
		slots[slot].pressed.connect(change_wanted.emit.bind(slot))
		slots[slot].gui_input.connect(_on_slot_input.bind(slot))
	Settings.prompts_changed.connect(_show_controls)
	visibility_changed.connect(_show_controls)
	_show_controls()


func _show_controls() -> void:
	var controls: Array[InputEvent] = Bindings.controls(action, is_for_pad)
	for slot: int in slots.size():
		var is_set: bool = slot < controls.size()
		slots[slot].text = Prompts.name_of_control(controls[slot]) if is_set else "–"


func _on_slot_input(event: InputEvent, slot: int) -> void:
	if event.is_action_pressed(&"clear_slot"):
		clearing_wanted.emit(slot)
		accept_event()
