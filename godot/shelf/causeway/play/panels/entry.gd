class_name CausewayEntry
extends HBoxContainer
## One of the rules' cards in full: its icon, its name and what it does.

const TIERS: Array[String] = ["", "I", "II", "III"]

@onready var _icon: TextureRect = %Icon
@onready var _name: Label = %Name
@onready var _text: Label = %Text


func show_card(card: CausewayCardInfo, _is_named: bool = true) -> void:
	_icon.texture = CausewayArt.frame(card.icon)
	_icon.visible = card.icon != ""
	_name.text = ("%s %s" % [card.name, TIERS[card.tier]]).strip_edges()
	_name.text += " (%d)" % card.count if card.count > 1 else ""
	_name.self_modulate = CausewayInks.TIERS[card.tier]
	_text.text = card.text
	_text.visible = card.text != ""
