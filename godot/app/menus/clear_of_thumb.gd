class_name ClearOfThumb
extends Container
## Centres a dialog's card, or puts it as near the centre as leaves no button where she pressed to
## open it.

const GAP: float = 4.0

## Where she pressed, as it opened.
var _thumb: Rect2

@onready var _card: Control = get_child(0)


func _ready() -> void:
	visibility_changed.connect(_note_thumb)
	# Where its buttons are is known only once the containers within it have had their turn.
	for part: Control in _card.find_children("*", "Control"):
		part.item_rect_changed.connect(queue_sort)
	sort_children.connect(_place)
	_note_thumb()


func _note_thumb() -> void:
	_thumb = Thumb.area


func _place() -> void:
	var least: Vector2 = _card.get_combined_minimum_size()
	var spare: Vector2 = (size - least).maxf(0.0)
	var centre: Vector2 = (spare / 2.0).floor()
	var buttons: Array[Rect2] = []
	for button: Control in Pressables.under(_card):
		buttons.append(Rect2(button.global_position - _card.global_position, button.size))
	var thumb: Rect2 = Rect2(_thumb.position - global_position, _thumb.size)
	var best: Vector2 = centre
	var least_cost: Vector2 = Vector2.INF
	for wish: Vector2 in _ways_round(thumb.grow(GAP), buttons, centre):
		var corner: Vector2 = wish.clamp(Vector2.ZERO, spare).floor()
		var covered: float = Pressables.covered(buttons, Rect2(thumb.position - corner, thumb.size))
		var cost: Vector2 = Vector2(covered, corner.distance_to(centre))
		if cost < least_cost:
			least_cost = cost
			best = corner
	fit_child_in_rect(_card, Rect2(best, least))


## The card's corner at the centre, and wherever one of its buttons just clears the thumb.
func _ways_round(thumb: Rect2, buttons: Array[Rect2], centre: Vector2) -> Array[Vector2]:
	var corners: Array[Vector2] = [centre]
	for button: Rect2 in buttons:
		for clear: Vector2 in [thumb.position - button.end, thumb.end - button.position]:
			corners.append_array([Vector2(centre.x, clear.y), Vector2(clear.x, centre.y), clear])
	return corners
