class_name Notice
extends PanelContainer
## One notice. It leaves once there has been time to read it, or at a click or a touch.

const FADE_SECONDS: float = 0.25
const LEAST_SECONDS: float = 4.0
const LEAST_SECONDS_WITH_BUTTON: float = 20.0
const LETTERS_A_SECOND: float = 14.0

## These are set before it enters the tree. With a deed, it has a button and stays longer.
var text: String
var button_text: String
var deed: Callable

@onready var _label: Label = %Text
@onready var _button: Button = %Deed


func _ready() -> void:
	_label.text = text
	_button.visible = deed.is_valid()
	_button.text = button_text
	_button.pressed.connect(_do_deed)
	var least: float = LEAST_SECONDS_WITH_BUTTON if _button.visible else LEAST_SECONDS
	var life: Tween = create_tween()
	life.tween_property(self, "modulate:a", 1.0, FADE_SECONDS).from(0.0)
	life.tween_interval(least + text.length() / LETTERS_A_SECOND)
	life.tween_property(self, "modulate:a", 0.0, FADE_SECONDS)
	life.tween_callback(queue_free)


func _gui_input(event: InputEvent) -> void:
	if event.is_pressed():
		queue_free()


func _do_deed() -> void:
	queue_free()
	deed.call()
