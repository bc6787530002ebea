class_name ActionButton
extends Button
## A button that an input action also presses, and that names the key or pad button for it.

@export var action: StringName

@onready var _caption: String = text


func _ready() -> void:
	var press: InputEventAction = InputEventAction.new()
	press.action = action
	shortcut = Shortcut.new()
	shortcut.events = [press]
	shortcut_in_tooltip = false
	auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	Settings.prompts_changed.connect(_name_control)
	_name_control()


func _name_control() -> void:
	text = Prompts.with_control(tr(_caption), action)
