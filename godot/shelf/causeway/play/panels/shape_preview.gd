class_name CausewayShapePreview
extends Control
## A shape in small, in the middle of its node.

const MOST_STONE: float = 14.0

var cells: Array[Vector2i] = []:
	set(value):
		cells = value
		queue_redraw()


func _draw() -> void:
	var span: Vector2i = Vector2i.ZERO
	for cell: Vector2i in cells:
		span = span.max(cell + Vector2i.ONE)
	var side: float = floorf(minf(MOST_STONE, minf(size.x / span.x, size.y / span.y)))
	var corner: Vector2 = ((size - span * side) / 2.0).floor()
	for cell: Vector2i in cells:
		var stone: Rect2 = Rect2(corner + cell * side, Vector2.ONE * side)
		draw_texture_rect(CausewayArt.strip("stone"), stone, false, CausewayInks.STONE)
