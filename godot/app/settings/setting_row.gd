class_name SettingRow
extends MarginContainer
## One line of the settings: a title and a control, lit while the control has the focus.

## The property of `Settings` that it shows and sets.
@export var setting: StringName
@export var title: String
## Shown at the foot of the screen while the row has the focus.
@export_multiline var note: String

@onready var control: Control = %Control


func _ready() -> void:
	(%Title as Label).text = title
	control.accessibility_name = title
	control.focus_entered.connect(queue_redraw)
	control.focus_exited.connect(queue_redraw)
	if setting:
		Settings.changed.connect(_show_setting)
		_show_setting()


func _draw() -> void:
	if control.has_focus():
		draw_style_box(get_theme_stylebox(&"pressed", &"ListButton"), Rect2(Vector2.ZERO, size))


func _gui_input(event: InputEvent) -> void:
	if event is InputEventMouseMotion or (event is InputEventMouseButton and event.is_pressed()):
		control.grab_focus()


func reset() -> void:
	if setting:
		var defaults: StoredSettings = StoredSettings.new()
		Settings.set(setting, defaults.get(setting))
		defaults.free()


func _show_value(_value: Variant) -> void:
	pass


func _show_setting() -> void:
	_show_value(Settings.get(setting))


func _choose(value: Variant) -> void:
	Settings.set(setting, type_convert(value, typeof(Settings.get(setting))))
