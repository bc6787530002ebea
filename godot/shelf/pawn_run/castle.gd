class_name Castle
extends Node2D
## Pawn Run's chequered floor, its goal row, and the toy wall round them.

const LIGHT: Texture2D = preload("res://assets/baked/shelf/cell_light.png")
const DARK: Texture2D = preload("res://assets/baked/shelf/cell_dark.png")
const GOAL: Texture2D = preload("res://assets/baked/shelf/cell_goal.png")
const WALL_ACROSS: Texture2D = preload("res://assets/baked/shelf/wall_across.png")
const WALL_ALONG: Texture2D = preload("res://assets/baked/shelf/wall_along.png")
const TOWER: Texture2D = preload("res://assets/baked/shelf/tower.png")
## From the edge of the cells to the pivots of the walls.
const BEFORE: Vector2 = Vector2(-5, -4)
const AFTER: Vector2 = Vector2(5, 9)
const SHADOW_FALL: Vector2 = Vector2(3, 4)

var across: int = 0:
	set(value):
		across = value
		queue_redraw()


func _draw() -> void:
	var first: Vector2 = BEFORE
	var last: Vector2 = Board.CELL * across + AFTER
	draw_rect(Rect2(first + SHADOW_FALL, last - first).grow(5.0), BoardPiece.SHADOW)
	draw_rect(Rect2(first, last - first), BoardMarks.INK)
	for row: int in across:
		for column: int in across:
			var tile: Texture2D = GOAL if row == 0 else [LIGHT, DARK][(row + column) % 2]
			ShelfArt.draw(self, tile, Board.middle_of(Vector2i(column, row)))
	_draw_wall_across(first.y, first.x, last.x)
	for row: int in across:
		for x: float in [first.x, last.x]:
			ShelfArt.draw(self, WALL_ALONG, Vector2(x, Board.footing_of(Vector2i(0, row)).y))
	_draw_wall_across(last.y, first.x, last.x)


func _draw_wall_across(y: float, left: float, right: float) -> void:
	for column: int in across:
		ShelfArt.draw(self, WALL_ACROSS, Vector2(Board.middle_of(Vector2i(column, 0)).x, y))
	for x: float in [left - 2.0, right + 2.0]:
		ShelfArt.draw(self, TOWER, Vector2(x, y))
