class_name CausewayPointing
## Lets the mouse move the focus, but only by moving: a button may appear under a mouse at rest.


static func focus_on_hover(button: BaseButton) -> void:
	button.gui_input.connect(_on_input.bind(button))


static func _on_input(event: InputEvent, button: BaseButton) -> void:
	var motion: InputEventMouseMotion = event as InputEventMouseMotion
	if motion and motion.relative and not button.disabled:
		button.grab_focus()
