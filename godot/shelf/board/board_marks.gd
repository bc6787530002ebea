class_name BoardMarks
extends Node2D
## What is chalked on the cells. Each meaning has a shape of its own, as well as a colour.

const INK: Color = Color(0.16, 0.09, 0.24)
const MOVE: Color = Color(0.3, 1.0, 0.85)
const DANGER: Color = Color(0.85, 0.08, 0.25)
const TRAIL: Color = Color(1.0, 0.9, 0.45, 0.4)
const ROUTE: Color = Color(0.36, 0.2, 0.62)
const HINT: Color = Color(1.0, 0.92, 0.3)
const CURSOR: Color = Color.WHITE
const HATCH_SPACING: int = 4
const PULSES_A_SECOND: float = 1.5

## Empty cells that may be moved to.
var moves: Array[Vector2i] = []
## Pieces that may be taken.
var targets: Array[Vector2i] = []
var attacked: Array[Vector2i] = []
## Where the last move began and ended.
var trail: Array[Vector2i] = []
## Each is a patrol's cell, and then those that it will step to.
var routes: Array[Array] = []
var hint: Vector2i = Board.NOWHERE
var cursor: Vector2i = Board.NOWHERE:
	set(value):
		cursor = value
		queue_redraw()

var _seconds: float = 0.0
var _is_swollen: bool = false


func _process(delta: float) -> void:
	_seconds += delta
	var is_swollen: bool = (
		fmod(_seconds * PULSES_A_SECOND, 1.0) > 0.5 and not Settings.reduced_motion
	)
	if is_swollen != _is_swollen:
		_is_swollen = is_swollen
		queue_redraw()


func _draw() -> void:
	for cell: Vector2i in trail:
		draw_rect(_rect_of(cell), TRAIL)
	for cell: Vector2i in attacked:
		_hatch(_rect_of(cell).grow(-2.0))
	for route: Array in routes:
		_draw_route(route)
	for cell: Vector2i in moves:
		_draw_gem(Board.middle_of(cell), 5, INK)
		_draw_gem(Board.middle_of(cell), 4, MOVE)
	for cell: Vector2i in targets:
		_frame(_rect_of(cell), MOVE)
	if hint != Board.NOWHERE:
		draw_rect(_rect_of(hint), Color(HINT, 0.8 if _is_swollen else 0.55))
		_frame(_rect_of(hint), HINT)
	if cursor != Board.NOWHERE and Device.last_used != Device.Kind.TOUCH:
		_bracket(_rect_of(cursor).grow(1.0 if _is_swollen else 0.0))


## Rubs everything out, and draws whatever is set in the rest of this frame.
func clear() -> void:
	moves = []
	targets = []
	attacked = []
	trail = []
	routes = []
	hint = Board.NOWHERE
	queue_redraw()


func _rect_of(cell: Vector2i) -> Rect2:
	return Rect2(Vector2(cell) * Board.CELL, Board.CELL)


func _hatch(area: Rect2) -> void:
	draw_rect(area, Color(DANGER, 0.32))
	for row: int in range(0, area.size.y, HATCH_SPACING):
		for column: int in range(row % (HATCH_SPACING * 2) / 2, area.size.x, HATCH_SPACING):
			draw_rect(Rect2(area.position + Vector2(column, row + 1), Vector2.ONE), DANGER)


## Footprints along the whole round, and an arrow on the next step.
func _draw_route(route: Array) -> void:
	const PACE: float = 4.0
	var walked: Dictionary[Rect2i, bool] = {}
	for index: int in range(1, route.size()):
		var from: Vector2i = route[index - 1]
		var to: Vector2i = route[index]
		if not walked.has(Rect2i(from, to)):
			walked[Rect2i(to, from)] = true
			walked[Rect2i(from, to)] = true
			var line: Vector2 = Board.middle_of(to) - Board.middle_of(from)
			for along: int in range(0, line.length(), PACE):
				var place: Vector2 = Board.middle_of(from) + line.normalized() * along
				draw_rect(Rect2(place.round() - Vector2.ONE, Vector2(2, 2)), ROUTE)
			_draw_gem(Board.middle_of(to), 3, ROUTE)
	if route.size() > 1 and route[1] != route[0]:
		_draw_arrow(Board.middle_of(route[0]), Board.middle_of(route[1]))


func _draw_arrow(from: Vector2, to: Vector2) -> void:
	var head: PackedVector2Array = [Vector2(7, 0), Vector2(-5, 6), Vector2(-5, -6)]
	var aim: Transform2D = Transform2D((to - from).angle(), to)
	draw_colored_polygon(aim * head, ROUTE)
	draw_colored_polygon(aim.scaled_local(Vector2(0.6, 0.6)) * head, Color.WHITE)


func _draw_gem(middle: Vector2, radius: int, colour: Color) -> void:
	for step: int in radius:
		var half: Vector2 = Vector2(radius - step, step + 1)
		draw_rect(Rect2(middle - half, half * 2.0), colour)


func _frame(area: Rect2, colour: Color) -> void:
	draw_rect(area.grow(-2.5), INK, false, 1.0)
	draw_rect(area.grow(-1.0), colour, false, 2.0)


func _bracket(area: Rect2) -> void:
	const ARMS: Array[Vector2] = [Vector2(6, 2), Vector2(2, 6)]
	for outline: float in [1.0, 0.0]:
		for corner: Vector2 in [Vector2(0, 0), Vector2(1, 0), Vector2(0, 1), Vector2(1, 1)]:
			for arm: Vector2 in ARMS:
				var limb: Rect2 = Rect2(area.position + (area.size - arm) * corner, arm)
				draw_rect(limb.grow(outline), INK if outline else CURSOR)
