class_name TextRow
extends SettingRow
## A line of text that she types.

## She has finished typing, for now.
signal entered(text: String)

@export var placeholder: String

@onready var field: LineEdit = control


func _ready() -> void:
	super()
	field.placeholder_text = placeholder
	field.editing_toggled.connect(_on_editing_toggled)
	field.focus_exited.connect(enter)


## Taking the focus at a touch would raise a phone's keyboard whenever she scrolls.
func _gui_input(_event: InputEvent) -> void:
	pass


func reset() -> void:
	field.text = ""
	enter()


func enter() -> void:
	entered.emit(field.text)


func _on_editing_toggled(is_editing: bool) -> void:
	if not is_editing:
		enter()
