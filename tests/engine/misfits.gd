class_name Misfits
## Finds what is wrong with a layout as it stands. Each fault is the claim that should have held.

## A label's box is taller than its letters, so boxes may share this much.
const SLACK: float = 5.0
## A list that shows less than this cannot be read, however it scrolls.
const LEAST_VIEW: float = 44.0
## The side of the square that a thumb covers, in the menus' units.
const THUMB: float = 44.0

var _root: Node
var _parts: Array[Control]
var _words: Dictionary = {}


func _init(root: Node) -> void:
	_root = root
	_parts = showing(root).filter(_must_fit)
	for label: Label in root.find_children("*", "Label"):
		_words[label] = label.text


static func showing(root: Node) -> Array[Control]:
	var found: Array[Control] = []
	for child: Node in root.get_children(true):
		if child is Control and not (child as Control).is_visible_in_tree():
			continue
		if child is Control:
			found.append(child)
		if not child is Viewport:
			found.append_array(showing(child))
	return found


static func is_usable(control: Control) -> bool:
	return (
		control is BaseButton
		or control is Slider
		or control is LineEdit
		or control is TabBar
		or control is ItemList
		or control.theme_type_variation == &"TouchButton"
	)


static func scrollers_of(node: Node) -> Array[Node]:
	return _ancestors_of(node).filter(func(each: Node) -> bool: return each is ScrollContainer)


## What can be seen of a control without scrolling.
static func part_in_view(control: Control) -> Rect2:
	var part: Rect2 = _rect_of(control)
	for scroller: ScrollContainer in scrollers_of(control):
		part = part.intersection(scroller.get_global_rect())
	return part


static func _rect_of(control: Control) -> Rect2:
	var rect: Rect2 = control.get_global_rect()
	if control is TabBar:
		# A bar is as wide as its pages, and its spare end may hold other things.
		var bar: TabBar = control
		rect.size.x = minf(rect.size.x, bar.get_tab_rect(bar.tab_count - 1).end.x)
	return rect


static func _ancestors_of(node: Node) -> Array[Node]:
	var above: Array[Node] = []
	while node.get_parent() is Control:
		node = node.get_parent()
		above.append(node)
	return above


## From now on it looks only at words and controls.
func without_panels() -> Misfits:
	_parts = _parts.filter(func(each: Control) -> bool: return not each is PanelContainer)
	return self


func all() -> Array[String]:
	return outside() + clipped() + overlapping()


## The same for the labels of the scene whose words have changed since it last looked.
func of_changed_words() -> Array[String]:
	var safe: Rect2 = SafeArea.rect_of(_root.get_window()).grow(0.5)
	var misfits: Array[Control] = []
	for label: Label in _words.keys().filter(is_instance_valid):
		if label.is_visible_in_tree() and label.text != _words[label]:
			_words[label] = label.text
			if _hides_words(label) or not _is_within(label, safe):
				misfits.append(label)
	return _claims(misfits, "%s shows all its words")


## What is beyond the safe area, and cannot be scrolled into it.
func outside() -> Array[String]:
	var safe: Rect2 = SafeArea.rect_of(_root.get_window()).grow(0.5)
	var strays: Array[Control] = _parts.filter(
		func(each: Control) -> bool: return not _is_within(each, safe)
	)
	return _claims(strays, "%s is in the window")


## What is in the window, but has lost some of its words or its room.
func clipped() -> Array[String]:
	return (
		_claims(_parts.filter(_hides_words), "%s shows all its words")
		+ _claims(_parts.filter(_leaves_its_panel), "%s is within its panel")
		+ _claims(_parts.filter(_is_a_slit), "%s has room to scroll in")
	)


func overlapping() -> Array[String]:
	var slips: Array[String] = []
	var seen: Dictionary[Control, Rect2] = {}
	for control: Control in _parts:
		var part: Rect2 = part_in_view(control)
		if control is ScrollContainer or not part.has_area():
			continue
		for other: Control in seen:
			var shared: Vector2 = part.intersection(seen[other]).size
			var slack: float = 0.5 if is_usable(control) and is_usable(other) else SLACK
			if minf(shared.x, shared.y) > slack and not other.is_ancestor_of(control):
				slips.append("%s is clear of %s" % [_name_of(control), _name_of(other)])
		seen[control] = part
	return slips


## What a second tap would press, if the first was on the middle of `opener`.
func under_thumb(opener: Rect2) -> Array[String]:
	var thumb: Rect2 = Rect2(opener.get_center(), Vector2.ZERO).grow(THUMB / 2.0)
	return under(thumb.intersection(opener), "the thumb that opened it")


## What can be pressed in `area`.
func under(area: Rect2, what: String) -> Array[String]:
	var pressed: Array[Control] = _parts.filter(
		func(each: Control) -> bool: return is_usable(each) and part_in_view(each).intersects(area)
	)
	return _claims(pressed, "%s is not under " + what)


## The outermost stands for all that it holds.
func _claims(controls: Array[Control], claim: String) -> Array[String]:
	var claims: Array[String] = []
	for control: Control in controls:
		if not _ancestors_of(control).any(func(each: Node) -> bool: return each in controls):
			claims.append(claim % _name_of(control))
	return claims


func _name_of(control: Control) -> String:
	var parent: Node = control.get_parent()
	return str(control.name) if parent == _root else "%s/%s" % [parent.name, control.name]


func _must_fit(control: Control) -> bool:
	if control is Label:
		return (control as Label).text != ""
	var is_a_box: bool = control is ScrollContainer or control is PanelContainer
	var is_drawn: bool = control is StackPanel or control is Timeline or control is Board
	return is_a_box or is_drawn or control is RichTextLabel or is_usable(control)


## A scroller answers for whichever ways it scrolls.
func _is_within(control: Control, area: Rect2) -> bool:
	var rect: Rect2 = _rect_of(control)
	for above: Control in _ancestors_of(control):
		var frame: Rect2 = above.get_global_rect()
		var scroller: ScrollContainer = above as ScrollContainer
		for axis: int in 2 if scroller else 0:
			var modes: Array = [scroller.horizontal_scroll_mode, scroller.vertical_scroll_mode]
			if modes[axis] != ScrollContainer.SCROLL_MODE_DISABLED:
				rect.position[axis] = frame.position[axis]
				rect.size[axis] = frame.size[axis]
		if above.clip_contents and not frame.grow(0.5).encloses(rect):
			return false
	return area.encloses(rect)


func _hides_words(control: Control) -> bool:
	if control is TabBar:
		return (control as TabBar).get_offset_buttons_visible()
	if control is Button and (control.clip_text or control.text_overrun_behavior):
		var frame: float = control.get_theme_stylebox(&"normal").get_minimum_size().x
		return _width_of(control.atr(control.text), control) > control.size.x - frame
	var label: Label = control as Label
	if label == null:
		return false
	if label.autowrap_mode == TextServer.AUTOWRAP_OFF:
		return _width_of(label.atr(label.text), label) > label.size.x + 1.0
	return label.get_visible_line_count() < label.get_line_count()


func _width_of(text: String, control: Control) -> float:
	var font_size: int = control.get_theme_font_size(&"font_size")
	var left: HorizontalAlignment = HORIZONTAL_ALIGNMENT_LEFT
	return control.get_theme_font(&"font").get_multiline_string_size(text, left, -1, font_size).x


func _leaves_its_panel(control: Control) -> bool:
	for above: Control in _ancestors_of(control) if control is Label else []:
		if above is ScrollContainer:
			return false
		if above is PanelContainer or above is Button:
			return not above.get_global_rect().grow(SLACK).encloses(control.get_global_rect())
	return false


func _is_a_slit(control: Control) -> bool:
	var scroller: ScrollContainer = control as ScrollContainer
	return scroller and scroller.get_v_scroll_bar().visible and scroller.size.y < LEAST_VIEW
