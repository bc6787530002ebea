class_name CausewayLayout
extends Container
## Gives the board all the height that there is, and shares the rest among the panels and cards.
##
## Lying down, a column stands on each side, and a card takes the right one's place. Upright, the
## hero is a strip on top, the touch controls are at the foot, and a card keeps off the piece.

const GAP: float = 4.0
const LEAST_LEFT: float = 144.0
const LEAST_RIGHT: float = 204.0
const MOST_COLUMN: float = 222.0
## Between the board and a column, where the board has its frame.
const MOAT: float = 7.0
const LEAST_RAIL: float = 120.0
## The waystation is small, and would otherwise be blown up past the menus' own pixels.
const MOST_ZOOM: float = 1.0
const MOST_ZOOM_UPRIGHT: float = 1.5
const MATCH_SIZE: Vector2 = Vector2(224, 203)

@export var view: CausewayBoardView
@export var table: Control
@export var left: ScrollContainer
@export var right: ScrollContainer
@export var touch: CausewayTouch
@export var cards: Array[CausewayCard] = []


func _notification(what: int) -> void:
	if what == NOTIFICATION_SORT_CHILDREN and is_node_ready():
		if is_upright():
			_arrange_upright()
		else:
			_arrange_lying()


func is_upright() -> bool:
	return size.y > size.x


func wants_touch() -> bool:
	return is_upright() or Device.last_used == Device.Kind.TOUCH


func _arrange_lying() -> void:
	var has_left: bool = not table.visible
	var least_left: float = LEAST_LEFT + GAP + MOAT if has_left else 0.0
	var least_right: float = _width_for(right, LEAST_RIGHT)
	var board: Vector2 = _board_within(size - Vector2(least_left + least_right + GAP + MOAT, 0.0))
	var spare: float = size.x - board.x - 2.0 * (GAP + MOAT)
	var right_width: float = maxf(minf(floorf(spare / 2.0), MOST_COLUMN), least_right)
	var left_width: float = minf(spare - right_width, right_width) if has_left else 0.0
	var start: float = floorf((spare - left_width - right_width) / 2.0) + GAP
	var foot: float = touch.get_combined_minimum_size().y + GAP if touch.visible else 0.0
	var column: Rect2 = Rect2(start, GAP, left_width, size.y - 2.0 * GAP - foot)
	fit_child_in_rect(left, column)
	_place_board(Rect2(Vector2(column.end.x + MOAT, floorf((size.y - board.y) / 2.0)), board))
	column.position.x += left_width + board.x + 2.0 * MOAT
	column.size.x = right_width
	fit_child_in_rect(right, column)
	fit_child_in_rect(touch, Rect2(GAP, size.y - foot, size.x - 2.0 * GAP, foot - GAP))
	left.visible = has_left
	right.visible = not cards.any(func(card: Control) -> bool: return card.visible)
	_place_cards(column.grow_side(SIDE_BOTTOM, foot), 0.5)


func _arrange_upright() -> void:
	var width: float = size.x - 2.0 * GAP
	var strip: float = (left.get_child(0) as Control).get_combined_minimum_size().y
	var foot: float = GAP if table.visible else touch.get_combined_minimum_size().y + GAP + MOAT
	var top: float = GAP + strip + MOAT
	var middle: Rect2 = Rect2(GAP, top, width, size.y - top - foot)
	var is_squat: bool = table.visible or view.art_size().y < 2 * view.art_size().x
	var rail: float = 0.0 if is_squat else _width_for(right, LEAST_RAIL) + MOAT
	var board: Rect2 = Rect2(middle.position, _board_within(middle.size - Vector2(rail, 0.0)))
	if is_squat:
		board.position.x = floorf((size.x - board.size.x) / 2.0)
		fit_child_in_rect(right, middle.grow_side(SIDE_TOP, -board.size.y - MOAT))
	else:
		fit_child_in_rect(right, middle.grow_side(SIDE_LEFT, -board.size.x - MOAT))
	fit_child_in_rect(left, Rect2(GAP, GAP, width, strip))
	_place_board(board)
	fit_child_in_rect(touch, Rect2(GAP, middle.end.y + MOAT, width, foot - GAP - MOAT))
	left.show()
	right.show()
	_place_cards_clear_of_piece(middle.grow_side(SIDE_BOTTOM, foot - GAP))


func _place_cards_clear_of_piece(room: Rect2) -> void:
	var piece: Rect2 = view.piece_rect()
	if not view.visible or not piece.has_area():
		_place_cards(room, 1.0)
		return
	var above: float = view.position.y + piece.position.y - room.position.y - GAP
	var below: float = room.end.y - view.position.y - piece.end.y - GAP
	if below > above:
		_place_cards(room.grow_side(SIDE_TOP, below - room.size.y), 1.0)
	else:
		_place_cards(room.grow_side(SIDE_BOTTOM, above - room.size.y), 1.0)


## `sink` is 0 to put a short card at the top of the room, and 1 for the bottom.
func _place_cards(room: Rect2, sink: float) -> void:
	for card: CausewayCard in cards:
		var height: float = minf(card.wanted_height(), room.size.y)
		var top: float = room.position.y + floorf((room.size.y - height) * sink)
		fit_child_in_rect(card, Rect2(room.position.x, top, room.size.x, height))


## Large text may ask for more than the least.
func _width_for(column: ScrollContainer, least: float) -> float:
	return maxf(column.get_combined_minimum_size().x, least)


func _board_within(room: Vector2) -> Vector2:
	var art: Vector2 = MATCH_SIZE if table.visible else Vector2(view.art_size())
	var zoom: float = minf(room.x / art.x, room.y / art.y)
	var most: float = MOST_ZOOM_UPRIGHT if is_upright() else MOST_ZOOM
	return art * (zoom if table.visible else minf(zoom, most))


func _place_board(area: Rect2) -> void:
	fit_child_in_rect(view, area)
	fit_child_in_rect(table, area)
