extends BoxContainer
## Puts a board's card beside it, or under it on a screen that is held upright.


func _ready() -> void:
	get_window().size_changed.connect(_turn)
	_turn()


func _turn() -> void:
	if is_inside_tree():
		vertical = get_window().size.y > get_window().size.x
