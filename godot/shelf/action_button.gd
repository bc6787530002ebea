class_name ActionButton
extends Button
## A button that an input action also presses, and that names the key or pad button for it.

@export var action: StringName

var _device: int = -1

@onready var _caption: String = text


func _ready() -> void:
	var press: InputEventAction = InputEventAction.new()
	press.action = action
	shortcut = Shortcut.new()
	shortcut.events = [press]
	shortcut_in_tooltip = false
	auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED


func _process(_delta: float) -> void:
	if _device != Device.last_used:
		_device = Device.last_used
		var is_touch: bool = Device.last_used == Device.Kind.TOUCH
		text = tr(_caption) if is_touch else "%s [%s]" % [tr(_caption), Prompts.name_of(action)]
