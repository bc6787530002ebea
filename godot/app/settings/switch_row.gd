extends SettingRow
## A setting that is on or off.

@onready var _switch: CheckButton = %Control


func _ready() -> void:
	_switch.toggled.connect(_choose)
	super()


func _show_value(value: Variant) -> void:
	_switch.set_pressed_no_signal(value)
	# Translated.
	_switch.text = "On" if value else "Off"
