class_name CausewaySigns
extends Node2D
## What is written over the board: the tick's fuse, the cursor, and the line that a duel's boss has
## reached.

const FUSE: Rect2 = Rect2(0, -14, 0, 3)
const BRACKET: float = 8.0

var cells: Vector2i
## Where nothing falls there is none.
var has_fuse: bool = false
## From 0 to 1.
var tick: float = 0.0
var cursor: Vector2i = Board.NOWHERE
## Whether keys move the cursor, and not a pointer.
var is_cursor_steered: bool = false
## Null outside one.
var duel: CausewayDuelInfo


func _process(_delta: float) -> void:
	queue_redraw()


func _draw() -> void:
	var width: float = cells.x * CausewayArt.CELL
	if has_fuse:
		var fuse: Rect2 = FUSE.grow_side(SIDE_RIGHT, width)
		draw_rect(fuse, Color(CausewayInks.DARK, 0.7))
		draw_rect(FUSE.grow_side(SIDE_RIGHT, roundf(width * tick)), CausewayInks.GOLD)
	if duel:
		_draw_front(width)
	if cursor != Board.NOWHERE:
		_draw_cursor(CausewayArt.rect_of(cursor).grow(2.0))


func _draw_front(width: float) -> void:
	var y: float = (cells.y - duel.rows_left) * CausewayArt.CELL
	var alarm: float = lerpf(0.5, 1.0, CausewayArt.pulse(2.0)) if duel.is_close else 0.5
	var colour: Color = Color(CausewayInks.DANGER, alarm)
	draw_dashed_line(Vector2(0, y), Vector2(width, y), colour, 2.0, 7.0)
	if duel.is_close:
		var left: Rect2 = Rect2(0, y, width, duel.rows_left * CausewayArt.CELL)
		draw_rect(left, Color(colour, alarm * 0.18))


func _draw_cursor(area: Rect2) -> void:
	for edge: float in [1.0, 0.0]:
		for corner: Vector2 in [Vector2(0, 0), Vector2(1, 0), Vector2(0, 1), Vector2(1, 1)]:
			for arm: Vector2 in [Vector2(BRACKET, 2), Vector2(2, BRACKET)]:
				var limb: Rect2 = Rect2(area.position + (area.size - arm) * corner, arm)
				draw_rect(limb.grow(edge), CausewayInks.DARK if edge else Color.WHITE)
