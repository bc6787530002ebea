class_name Snug
## Makes a card as wide as its words, and wraps them only where it would outgrow its room.

const DRAWN_WIDTH: StringName = &"drawn_width"


## Only labels that may wrap give way. One that was drawn with a least width asks for that.
static func fit(card: Control, room: float) -> void:
	if not card.is_visible_in_tree():
		return
	for label: Label in card.find_children("*", "Label"):
		if label.visible and label.autowrap_mode != TextServer.AUTOWRAP_OFF:
			if not label.has_meta(DRAWN_WIDTH):
				label.set_meta(DRAWN_WIDTH, label.custom_minimum_size.x)
			var wanted: float = label.get_meta(DRAWN_WIDTH)
			wanted = wanted if wanted else width_of(label.atr(label.text), label)
			label.custom_minimum_size.x = clampf(floorf(room - _beside(label, card)), 1.0, wanted)


## Of one line in a control's font, rounded up so that it does not wrap at that width.
static func width_of(text: String, control: Control) -> float:
	var font: Font = control.get_theme_font(&"font")
	var font_size: int = control.get_theme_font_size(&"font_size")
	return ceilf(font.get_string_size(text, HORIZONTAL_ALIGNMENT_LEFT, -1, font_size).x) + 1.0


## How much of the card's width is taken by its frame, and by what stands beside `part`.
static func _beside(part: Control, card: Control) -> float:
	if part == card:
		return 0.0
	var holder: Control = part.get_parent()
	var taken: float = 0.0
	if holder is PanelContainer:
		taken = holder.get_theme_stylebox(&"panel").get_minimum_size().x
	elif holder is HBoxContainer:
		for other: Control in holder.get_children():
			if other != part and other.visible:
				taken += other.get_combined_minimum_size().x
				taken += holder.get_theme_constant(&"separation")
	return taken + _beside(holder, card)
