class_name CausewayCardList
extends Container
## Shows a list of the rules' cards, each in an instance of one scene that has `show_card`.

@export var item_scene: PackedScene
## Whether each shows its name, or only its icon and its count.
@export var is_named: bool = true:
	set(value):
		_cards = _cards if value == is_named else []
		is_named = value

var _cards: Array = []


func show_cards(cards: Array) -> void:
	visible = not cards.is_empty()
	if cards == _cards:
		return
	_cards = cards
	while get_child_count() > cards.size():
		get_child(-1).free()
	while get_child_count() < cards.size():
		add_child(item_scene.instantiate())
	for index: int in cards.size():
		get_child(index).call(&"show_card", cards[index], is_named)
