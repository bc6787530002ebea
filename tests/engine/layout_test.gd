extends Tour
## Every screen fits every window at every text size, and a pad can reach all of it.

const WINDOWS: Array[Vector2i] = [
	Vector2i(1024, 768), Vector2i(1280, 720), Vector2i(3440, 1440), PHONE
]
const PHONE: Vector2i = Vector2i(844, 390)
const NOTCH: Array[float] = [47.0, 0.0, 47.0, 21.0]
## Text size, and whether the font is the plain one.
const LETTERINGS: Array[Array] = [[1.0, false], [1.4, false], [1.4, true]]
## A label's box is taller than its letters, so boxes may share this much.
const SLACK: float = 5.0

## Each fault, with where it was first seen.
var _slips: Dictionary[String, String] = {}
var _views: int = 0


func test_every_screen_fits_and_can_be_walked_by_pad() -> void:
	await launch([])
	await visit_every_view(_look_in_every_window)
	check(_views >= players_screens().size(), "every screen was seen")
	for slip: String in _slips:
		check(false, "%s (%s)" % [slip, _slips[slip]])


func test_the_layout_checks_can_fail() -> void:
	await launch(["--screen=settings"])
	var stray: Button = Button.new()
	stray.name = "Stray"
	stray.text = "Stray"
	stray.position = Vector2(-500.0, 0.0)
	stray.focus_mode = Control.FOCUS_CLICK
	game.screen.add_child(stray)
	await settle()
	check_equal(_misfits(game.screen), ["Stray fits"], "what does not fit")
	check_equal(await _out_of_reach(game.screen), ["a pad reaches Stray"], "what is out of reach")


func _look_in_every_window(view: String, root: Control) -> void:
	_views += 1
	for lettering: Array in LETTERINGS:
		Settings.text_size = lettering[0]
		Settings.plain_font = lettering[1]
		for window: Vector2i in WINDOWS:
			SafeArea.pretended_insets.assign(NOTCH if window == PHONE else [])
			get_window().size = window
			await settle()
			if _misfits(root):
				# A busy display tells of a resize late. A true misfit is still there afterwards.
				OS.delay_msec(100)
				await settle()
			check_equal(get_window().size, window, "the window's size")
			var slips: Array[String] = _misfits(root)
			if lettering == LETTERINGS[1]:
				slips += await _out_of_reach(root)
			for slip: String in slips:
				_slips.get_or_add("%s: %s" % [view, slip], "%s, text %s" % [window, lettering])
	Settings.reset()


func _misfits(root: Control) -> Array[String]:
	var slips: Array[String] = []
	var safe: Rect2 = SafeArea.rect_of(get_window()).grow(0.5)
	var seen: Dictionary[Control, Rect2] = {}
	for control: Control in showing(root).filter(_must_fit):
		var part: Rect2 = _part_in_view(control)
		if part.has_area() and not safe.encloses(part):
			slips.append("%s fits" % root.get_path_to(control))
		if control is ScrollContainer or not part.has_area():
			continue
		for other: Control in seen:
			var shared: Vector2 = part.intersection(seen[other]).size
			if minf(shared.x, shared.y) > SLACK and not other.is_ancestor_of(control):
				slips.append("%s is clear of %s" % [root.get_path_to(control), other.name])
		seen[control] = part
	return slips


func _must_fit(control: Control) -> bool:
	var has_words: bool = control is Label and (control as Label).text != ""
	return (
		has_words or control is RichTextLabel or control is ScrollContainer or _is_usable(control)
	)


func _is_usable(control: Control) -> bool:
	if control is BaseButton:
		return not (control as BaseButton).disabled
	return control is Slider or control is LineEdit or control is TabBar or control is ItemList


func _part_in_view(control: Control) -> Rect2:
	var part: Rect2 = control.get_global_rect()
	if control is TabBar:
		# A bar is as wide as its pages, and its spare end may hold other things.
		part.size.x = minf(part.size.x, _width_of_tabs(control))
	for scroller: ScrollContainer in _scrollers_of(control):
		part = part.intersection(scroller.get_global_rect())
	return part


func _width_of_tabs(bar: TabBar) -> float:
	return bar.get_tab_rect(bar.tab_count - 1).end.x


func _scrollers_of(node: Node) -> Array[Node]:
	var above: Array[Node] = []
	while node.get_parent():
		node = node.get_parent()
		above.append(node)
	return above.filter(func(each: Node) -> bool: return each is ScrollContainer)


## A button that takes no focus at all stands for a control of its own, such as the tutorial's skip.
func _out_of_reach(root: Control) -> Array[String]:
	var slips: Array[String] = []
	var usable: Array = Array(showing(root)).filter(_is_usable)
	var reached: Array[Control] = await _walk(showing(root))
	for control: Control in showing(root).filter(usable.has):
		if control.get_focus_mode_with_override() != Control.FOCUS_NONE and not control in reached:
			slips.append("a pad reaches %s" % root.get_path_to(control))
	return slips


## Only `among` is walked, since a screen may make new controls as the focus moves.
func _walk(among: Array[Control]) -> Array[Control]:
	var first: Control = get_viewport().gui_get_focus_owner()
	var reached: Array[Control] = []
	var waiting: Array = [first] if first else []
	while not waiting.is_empty():
		var next: Variant = waiting.pop_back()
		if is_instance_valid(next) and next in among and not next in reached:
			var here: Control = next
			reached.append(here)
			await _focus(here)
			waiting.append_array(_ways_out_of(here).map(here.find_valid_focus_neighbor))
	if first:
		await _focus(first)
	return reached


func _focus(control: Control) -> void:
	control.grab_focus()
	if not _scrollers_of(control).is_empty():
		await get_tree().process_frame


## Some controls keep left and right for themselves.
func _ways_out_of(control: Control) -> Array:
	var keeps_them: bool = control is HSlider or control is TabBar or control.owner is ChoiceRow
	return [SIDE_TOP, SIDE_BOTTOM] + ([] if keeps_them else [SIDE_LEFT, SIDE_RIGHT])
