class_name Reader
extends ScrollContainer
## Text that may be too long for its place. If it is, it takes the focus, and up and down scroll it.

const STEP: int = 32


func _ready() -> void:
	get_v_scroll_bar().visibility_changed.connect(_offer_focus)
	_offer_focus()


func _gui_input(event: InputEvent) -> void:
	var is_down: bool = event.is_action_pressed(&"ui_down", true)
	var before: int = scroll_vertical
	if is_down or event.is_action_pressed(&"ui_up", true):
		scroll_vertical += STEP if is_down else -STEP
	if scroll_vertical != before:
		accept_event()


func _offer_focus() -> void:
	focus_mode = FOCUS_ALL if get_v_scroll_bar().visible else FOCUS_NONE
