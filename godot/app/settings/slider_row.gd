class_name SliderRow
extends SettingRow
## A setting that is a number.

@export var least: float = 0.0
@export var most: float = 1.0
@export var notch: float = 0.05
## How the number is written, once it is multiplied by `reading_factor`.
@export var reading: String = "%d%%"
@export var reading_factor: float = 100.0

@onready var _slider: HSlider = %Control
@onready var _reading: Label = %Reading


func _ready() -> void:
	_slider.max_value = most
	_slider.min_value = least
	_slider.step = notch
	_slider.value_changed.connect(_choose)
	super()


func _show_value(value: Variant) -> void:
	_slider.set_value_no_signal(value)
	_reading.text = tr(reading) % roundi(value * reading_factor)
