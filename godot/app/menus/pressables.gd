class_name Pressables
## Where on the screen something can be pressed.


## Every button, slider, box and bar of tabs that shows under `root`.
static func under(root: Node) -> Array[Control]:
	var found: Array[Control] = []
	for kind: String in ["BaseButton", "Slider", "LineEdit", "TabBar"]:
		for control: Control in root.find_children("*", kind, true, false):
			if control.is_visible_in_tree() and area_of(control).has_area():
				found.append(control)
	return found


## As much of it as is not scrolled away, without a bar's spare end.
static func area_of(control: Control) -> Rect2:
	var area: Rect2 = control.get_global_rect()
	var bar: TabBar = control as TabBar
	if bar and bar.tab_count > 0:
		area.size.x = minf(area.size.x, bar.get_tab_rect(bar.tab_count - 1).end.x)
	var above: Control = control.get_parent_control()
	while above:
		if above is ScrollContainer:
			area = area.intersection(above.get_global_rect())
		above = above.get_parent_control()
	return area


## How much of `areas` lies under `cover`.
static func covered(areas: Array[Rect2], cover: Rect2) -> float:
	var total: float = 0.0
	for area: Rect2 in areas:
		total += area.intersection(cover).get_area()
	return total
