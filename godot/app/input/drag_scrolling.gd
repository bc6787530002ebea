extends Node
## Lets a finger scroll any list from whatever it lands on. Left alone, a button or a panel would
## keep the drag to itself.


func _enter_tree() -> void:
	get_tree().node_added.connect(_let_drags_through)


func _let_drags_through(node: Node) -> void:
	var control: Control = node as Control
	if control == null or control.mouse_filter != Control.MOUSE_FILTER_STOP:
		return
	if _is_in_a_list(control) and not _has_a_drag_of_its_own(control):
		control.mouse_filter = Control.MOUSE_FILTER_PASS
		if control is BaseButton:
			(control as BaseButton).action_mode = BaseButton.ACTION_MODE_BUTTON_RELEASE


func _is_in_a_list(control: Control) -> bool:
	var above: Control = control.get_parent() as Control
	return above != null and (above is ScrollContainer or _is_in_a_list(above))


func _has_a_drag_of_its_own(control: Control) -> bool:
	return control is Slider or control is ScrollBar or control is LineEdit or control is TextEdit
