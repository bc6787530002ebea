class_name CausewayChip
extends HBoxContainer
## An icon and a word or a number.

@export var icon: String = ""

@onready var _icon: TextureRect = %Icon
@onready var _word: Label = %Word


func _ready() -> void:
	_show_icon(icon)


func show_word(word: String) -> void:
	_word.text = word
	_word.visible = word != ""


## The cursor can read the rest of the card.
func show_card(card: CausewayCardInfo, is_named: bool) -> void:
	var count: String = str(card.count) if card.count > int(not is_named) else ""
	if is_named and card.name.ends_with(count):
		count = ""
	_show_icon(card.icon)
	show_word(("%s %s" % [card.name, count]).strip_edges() if is_named else count)
	_word.self_modulate = CausewayInks.TIERS[card.tier]
	tooltip_text = ("%s\n%s" % [card.name, card.text]).strip_edges()


func _show_icon(sprite: String) -> void:
	_icon.texture = CausewayArt.frame(sprite)
	_icon.visible = sprite != ""
