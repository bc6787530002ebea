class_name CausewayOutline
## Draws the border of a set of cells, just inside them.

const WIDTH: float = 2.0
const DASH: float = 4.0
const DASHES_APART: int = 7
const SIDES: Array[Vector2i] = [Vector2i.UP, Vector2i.DOWN, Vector2i.LEFT, Vector2i.RIGHT]


static func draw(
	canvas: CanvasItem, cells: Array[Vector2i], colour: Color, is_dashed: bool = false
) -> void:
	for cell: Vector2i in cells:
		for side: Vector2i in SIDES:
			if not cell + side in cells:
				_draw_edge(canvas, _edge(cell, side), colour, is_dashed)


static func _edge(cell: Vector2i, side: Vector2i) -> Rect2:
	var edge: Rect2 = CausewayArt.rect_of(cell)
	var axis: int = side.abs().max_axis_index()
	edge.position[axis] += (CausewayArt.CELL - WIDTH) * maxi(side[axis], 0)
	edge.size[axis] = WIDTH
	return edge


static func _draw_edge(canvas: CanvasItem, edge: Rect2, colour: Color, is_dashed: bool) -> void:
	if not is_dashed:
		canvas.draw_rect(edge, colour)
		return
	var axis: int = edge.size.max_axis_index()
	for along: int in range(1, CausewayArt.CELL, DASHES_APART):
		var dash: Rect2 = edge
		dash.position[axis] += along
		dash.size[axis] = DASH
		canvas.draw_rect(dash, colour)
