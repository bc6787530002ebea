extends HBoxContainer
## Something that is on its way, and how near it is.


func show_card(count: CausewayStonePanel.Approach, _is_named: bool) -> void:
	(%Name as Label).text = count.words
	(%Meter as CausewayMeter).colour = count.colour
	(%Meter as CausewayMeter).show_count(count.done, count.all)
	tooltip_text = "%d / %d" % [count.done, count.all]
