class_name CausewayCardList
extends Container
## Shows a list of things, each in an instance of one scene that has `show_card`.

@export var item_scene: PackedScene
## Whether each shows its name, or only its icon and its count.
@export var is_named: bool = true


func show_cards(cards: Array) -> void:
	visible = not cards.is_empty()
	while get_child_count() > cards.size():
		get_child(-1).free()
	while get_child_count() < cards.size():
		add_child(item_scene.instantiate())
	for index: int in cards.size():
		get_child(index).call(&"show_card", cards[index], is_named)
