class_name PadWalk
## Moves the focus every way that a pad can, to find the controls that it never comes to.


## A button that takes no focus at all stands for a control of its own, such as the tutorial's skip.
## `look` is called at each control, once the screen has answered its focus.
static func out_of_reach(root: Node, look: Callable = func() -> void: pass) -> Array[String]:
	var slips: Array[String] = []
	var before: Array = Array(Misfits.showing(root))
	var reached: Array[Control] = await _walk(root, before, look)
	for control: Control in Misfits.showing(root).filter(before.has).filter(_takes_the_focus):
		if not control in reached:
			slips.append("a pad reaches %s" % root.get_path_to(control))
	return slips


static func _takes_the_focus(control: Control) -> bool:
	var is_off: bool = control is BaseButton and (control as BaseButton).disabled
	var has_focus_mode: bool = control.get_focus_mode_with_override() != Control.FOCUS_NONE
	return Misfits.is_usable(control) and has_focus_mode and not is_off


## Only `among` is walked, since a screen may make new controls as the focus moves.
static func _walk(root: Node, among: Array, look: Callable) -> Array[Control]:
	var first: Control = root.get_viewport().gui_get_focus_owner()
	var reached: Array[Control] = []
	var waiting: Array = [first] if first else []
	while not waiting.is_empty():
		var next: Variant = waiting.pop_back()
		if is_instance_valid(next) and next in among and not next in reached:
			var here: Control = next
			reached.append(here)
			await _focus(here)
			look.call()
			waiting.append_array(_ways_out_of(here).map(here.find_valid_focus_neighbor))
	if first:
		await _focus(first)
	return reached


static func _focus(control: Control) -> void:
	control.grab_focus()
	await control.get_tree().process_frame


## Some controls keep left and right for themselves.
static func _ways_out_of(control: Control) -> Array:
	var keeps_them: bool = control is HSlider or control is TabBar or control.owner is ChoiceRow
	return [SIDE_TOP, SIDE_BOTTOM] + ([] if keeps_them else [SIDE_LEFT, SIDE_RIGHT])
