class_name DeedRow
extends SettingRow
## A row whose button does something, and sets nothing.

signal pressed

## The button's words.
@export var deed: String

@onready var _button: Button = %Control


func _ready() -> void:
	_button.text = deed
	_button.pressed.connect(pressed.emit)
	super()
