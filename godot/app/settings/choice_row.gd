class_name ChoiceRow
extends SettingRow
## A setting with a few named values. Left and right step through them without opening the list.

@export var choices: PackedStringArray
## One for each choice, rising.
@export var values: PackedFloat64Array

@onready var _list: OptionButton = %Control


func _ready() -> void:
	for choice: String in choices:
		_list.add_item(choice)
	_list.item_selected.connect(_choose_index)
	_list.gui_input.connect(_on_list_input)
	super()


func _show_value(value: Variant) -> void:
	_list.select(mini(values.bsearch(value), values.size() - 1))


func _choose_index(index: int) -> void:
	_choose(values[clampi(index, 0, values.size() - 1)])


func _on_list_input(event: InputEvent) -> void:
	for way: Array in [[&"ui_left", -1], [&"ui_right", 1]]:
		if event.is_action_pressed(way[0]):
			accept_event()
			# A stick reports every movement, and only the first is a press.
			if Input.is_action_just_pressed_by_event(way[0], event):
				_choose_index(_list.selected + way[1])
