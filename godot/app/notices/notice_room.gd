class_name NoticeRoom
extends Control
## Holds the notices that are showing, each as high and as central as it can be and cover no button.

## Notices keep clear of the controls of this group too.
const KEPT_CLEAR: StringName = &"clear_of_notices"
const GAP: float = 3.0
const USUAL_WIDTH: float = 324.0
const WIDTHS: Array[float] = [USUAL_WIDTH, 480.0, INF, 230.0, 150.0]
## No signal tells that a button has come or gone.
const SECONDS_BETWEEN_LOOKS: float = 0.2

var _seconds_until_looking: float = 0.0
## What the notices were last placed by.
var _seen: Array = []


func _ready() -> void:
	for change: Signal in [resized, child_order_changed, theme_changed]:
		change.connect(look_at_once)


func _process(delta: float) -> void:
	_seconds_until_looking -= delta
	if get_child_count() > 0 and _seconds_until_looking <= 0.0:
		_seconds_until_looking = SECONDS_BETWEEN_LOOKS
		_arrange()


func look_at_once() -> void:
	_seconds_until_looking = 0.0
	_seen = []


func _arrange() -> void:
	var taken: Array[Rect2] = _in_the_way()
	if taken == _seen and _seen:
		return
	var may_stay: bool = not _seen.is_empty()
	_seen = taken.duplicate()
	for notice: Notice in get_children():
		if not may_stay or Pressables.covered(taken, notice.place) > 0.0:
			notice.place = _best_place(notice, taken)
		taken.append(notice.place.grow(GAP))


func _in_the_way() -> Array[Rect2]:
	var areas: Array[Rect2] = []
	var marked: Array[Node] = get_tree().get_nodes_in_group(KEPT_CLEAR)
	for control: Control in marked + Array(Pressables.under(get_window())):
		if control.is_visible_in_tree() and not is_ancestor_of(control):
			var area: Rect2 = Pressables.area_of(control)
			areas.append(Rect2(area.position - global_position, area.size).grow(GAP))
	return areas


## Where every place covers something, it is the one that covers least.
func _best_place(notice: Notice, taken: Array[Rect2]) -> Rect2:
	var best: Rect2 = Rect2(Vector2.ZERO, notice.size_within(size.x))
	var least: float = INF
	for width: float in WIDTHS:
		if not notice.can_be_read_within(minf(width, size.x)):
			continue
		var shape: Vector2 = notice.size_within(minf(width, size.x))
		for corner: Vector2 in _corners(size - shape, taken):
			var covered: float = Pressables.covered(taken, Rect2(corner, shape))
			if covered < least:
				least = covered
				best = Rect2(corner, shape)
			if covered == 0.0:
				return best
	return best


## From the top down, and the middle first. `spare` is the furthest that a corner may be.
func _corners(spare: Vector2, taken: Array[Rect2]) -> Array[Vector2]:
	var lefts: Array[float] = [floorf(spare.x / 2.0), 0.0, spare.x]
	var tops: Array[float] = [0.0]
	for area: Rect2 in taken:
		if area.end.x < spare.x and not area.end.x in lefts:
			lefts.append(area.end.x)
		if area.end.y <= spare.y and not area.end.y in tops:
			tops.append(area.end.y)
	tops.sort()
	var corners: Array[Vector2] = []
	for top: float in tops:
		for left: float in lefts:
			corners.append(Vector2(left, top))
	return corners
