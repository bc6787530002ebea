extends HBoxContainer
## A control, and what it does.


func show_card(card: Dictionary, _is_named: bool) -> void:
	(%Key as Label).text = card["key"]
	(%Word as Label).text = card["name"]
