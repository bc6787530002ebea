extends HBoxContainer
## Something that is on its way, and how near it is.


func show_card(card: Dictionary, _is_named: bool) -> void:
	(%Name as Label).text = card["name"]
	(%Meter as CausewayMeter).colour = card["colour"]
	(%Meter as CausewayMeter).show_count(card["count"])
	tooltip_text = "%d / %d" % [card["count"].x, card["count"].y]
