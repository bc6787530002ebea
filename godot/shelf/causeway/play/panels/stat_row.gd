extends HBoxContainer
## A row of the character sheet: a stat, and its value.


func show_card(card: CausewayCardInfo, _is_named: bool) -> void:
	(%Icon as TextureRect).texture = CausewayArt.frame(card.icon)
	(%Name as Label).text = card.name
	(%Value as Label).text = card.text
