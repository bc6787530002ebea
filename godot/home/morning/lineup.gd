class_name Lineup
## Where each of a group stands for its picture: witches in front, small before large, facing in.
##
## It knows them only by their boxes, each measured from its feet as it faces right.

## Each of these is for a group at its ease, and then for one that is squeezed in.
## How much of its width one may hide of its neighbour: an animal, and a legend.
const ANIMALS_OVERLAP: Array[float] = [0.12, 0.36]
const LEGENDS_OVERLAP: Array[float] = [0.3, 0.52]
## A row stands back by this share of the height of the row before it.
const RISE: Array[float] = [0.8, 0.45]
## She stands this far before her animals, and this far clear of them, in pixels.
const STEP_FORWARD: float = 9.0
const CLEARANCE: float = 3.0
## A row's ends curve toward the camera, by this share of their distance from its middle.
const CURVE: float = 0.035

## From back to front.
var places: Array[Place] = []
## Round them all, from her feet.
var bounds: Rect2

var _boxes: Array[Rect2]
var _width: float


class Place:
	## Its position among the boxes.
	var index: int
	var feet: Vector2
	var is_mirrored: bool
	var box: Rect2


## `boxes` has those of the `witches`, hers first, then the animals', and from `first_legend` on,
## the legends'. `squeeze` is from 0 to 1.
func _init(
	boxes: Array[Rect2], first_legend: int, width: float, squeeze: float, witches: int = 1
) -> void:
	_boxes = boxes
	_width = width
	var rise: float = lerpf(RISE[0], RISE[1], squeeze)
	var small: float = lerpf(ANIMALS_OVERLAP[0], ANIMALS_OVERLAP[1], squeeze)
	var large: float = lerpf(LEGENDS_OVERLAP[0], LEGENDS_OVERLAP[1], squeeze)
	var coven: Array[Place] = _stand_coven(witches)
	var coven_width: float = _width_of(range(witches), 0.0)
	var gap: float = coven_width / 2.0 + CLEARANCE
	var animals: Array[Array] = _rows_of(range(witches, first_legend), small, gap * 2.0)
	var legends: Array[Array] = _rows_of(range(first_legend, boxes.size()), large, 0.0)
	var front: Array = animals.pop_front() if animals else []
	_stand_wings(front, small, gap, -STEP_FORWARD)
	var ground: float = -STEP_FORWARD - _mean_height(front + [0]) * rise
	for row: Array in animals + legends:
		_stand_wings(row, large if row in legends else small, 0.0, ground)
		ground -= _mean_height(row) * rise
	places.append_array(coven)
	bounds = places[-1].box
	for place: Place in places:
		bounds = bounds.merge(place.box)


## Side by side, with her in the middle. She is the last, and so in front.
func _stand_coven(witches: int) -> Array[Place]:
	var order: Array = range(1, witches)
	order.insert(floori(order.size() / 2.0), 0)
	var left: float = -_width_of(order, 0.0) / 2.0
	var coven: Array[Place] = []
	for index: int in order:
		var is_right_of_her: bool = order.find(index) > order.find(0)
		coven.append(_placed(index, left, 0.0, is_right_of_her))
		left += _boxes[index].size.x
	coven.sort_custom(func(a: Place, b: Place) -> bool: return a.index > b.index)
	return coven


## As few rows as will fit, of even length, the shortest figures in the first.
func _rows_of(indices: Array, overlap: float, taken: float) -> Array[Array]:
	indices.sort_custom(func(a: int, b: int) -> bool: return _boxes[a].size.y < _boxes[b].size.y)
	var rows: Array[Array] = []
	for count: int in range(1, indices.size() + 1):
		rows.clear()
		for row: int in count:
			var ends: Array = [row, row + 1].map(
				func(end: int) -> int: return ceili(indices.size() * end / float(count))
			)
			rows.append(indices.slice(ends[0], ends[1]))
		if rows.all(func(row: Array) -> bool: return _width_of(row, overlap) + taken <= _width):
			break
	return rows


## Those at the middle of a row stand nose to nose, and do not overlap.
func _width_of(row: Array, overlap: float) -> float:
	var width: float = 0.0
	for nth: int in row.size():
		width += _boxes[row[nth]].size.x * (1.0 if nth < 2 else 1.0 - overlap)
	return width


## Each joins the shorter wing, in front of its inner neighbour, so that it hides only a tail.
func _stand_wings(row: Array, overlap: float, gap: float, ground: float) -> void:
	var ends: Array[float] = [gap, gap]
	var placed: Array[Place] = []
	for index: int in row:
		var wing: int = 0 if ends[0] <= ends[1] else 1
		var width: float = _boxes[index].size.x
		var start: float = ends[wing] - (0.0 if ends[wing] == gap else width * overlap)
		ends[wing] = start + width
		var left: float = start if wing == 1 else -ends[wing]
		placed.append(_placed(index, left, ground + start * CURVE, wing == 1))
	# A row that she is not in is centred on the row that she is.
	if gap == 0.0:
		var shift: Vector2 = Vector2(roundf(_middle() + (ends[0] - ends[1]) / 2.0), 0.0)
		for place: Place in placed:
			place.feet += shift
			place.box.position += shift
	places = placed + places


func _middle() -> float:
	var whole: Rect2 = Rect2()
	for place: Place in places:
		whole = whole.merge(place.box)
	return whole.get_center().x


func _placed(index: int, left: float, ground: float, is_mirrored: bool) -> Place:
	var box: Rect2 = _boxes[index]
	var place: Place = Place.new()
	place.index = index
	place.is_mirrored = is_mirrored
	place.feet = Vector2(left + (box.end.x if is_mirrored else -box.position.x), ground).round()
	place.box = Rect2(Vector2(roundf(left), place.feet.y + box.position.y), box.size)
	return place


func _mean_height(row: Array) -> float:
	var sum: float = 0.0
	for index: int in row:
		sum -= _boxes[index].position.y
	return sum / row.size()
