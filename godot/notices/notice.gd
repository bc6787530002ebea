class_name Notice
extends PanelContainer
## One notice. It leaves once there has been time to read it, or at a click or a touch.

const FADE_SECONDS: float = 0.25
const LEAST_SECONDS: float = 4.0
const LETTERS_A_SECOND: float = 14.0

## Set before it enters the tree.
var text: String

@onready var _label: Label = %Text


func _ready() -> void:
	_label.text = text
	var life: Tween = create_tween()
	life.tween_property(self, "modulate:a", 1.0, FADE_SECONDS).from(0.0)
	life.tween_interval(LEAST_SECONDS + text.length() / LETTERS_A_SECOND)
	life.tween_property(self, "modulate:a", 0.0, FADE_SECONDS)
	life.tween_callback(queue_free)


func _gui_input(event: InputEvent) -> void:
	if event.is_pressed():
		queue_free()
