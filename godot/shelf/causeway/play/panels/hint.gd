extends HBoxContainer
## A control, and what it does.


func show_card(action: String, _is_named: bool) -> void:
	(%Key as Label).text = CausewayKeys.name_of(action)
	(%Word as Label).text = tr(CausewayHints.WORDS[action])
