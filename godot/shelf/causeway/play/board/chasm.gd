class_name CausewayChasm
extends Node2D
## The void behind the stone, with a faint grid to count columns by, and the walls of the shaft.

const GRID: Color = Color(1.0, 1.0, 1.0, 0.2)
const WALL: Color = Color(1.3, 1.3, 1.3)
## The fog darkens it again, except about the hero.
const LIGHT: Color = Color(2.0, 2.0, 2.0)

var _biome: String = ""
var _cells: Vector2i


func _draw() -> void:
	if _biome.is_empty():
		return
	var shaft: Rect2 = Rect2(Vector2.ZERO, _cells * CausewayArt.CELL)
	var depths: Texture2D = CausewayArt.strip("void_" + _biome)
	draw_texture_rect(depths, shaft.grow(CausewayArt.CELL), true, LIGHT)
	for row: int in range(1, _cells.y):
		for column: int in range(1, _cells.x):
			var crossing: Vector2 = Vector2(column, row) * CausewayArt.CELL
			draw_rect(Rect2(crossing - Vector2.ONE, Vector2(2, 2)), GRID)
	for row: int in range(-2, _cells.y + 1):
		for column: int in [-1, _cells.x]:
			CausewayArt.draw(self, "wall", Vector2(column, row) * CausewayArt.CELL, row, WALL)
	for column: int in _cells.x:
		CausewayArt.draw(self, "wall", Vector2(column, _cells.y) * CausewayArt.CELL, column, WALL)
	if _biome == "waystation":
		_draw_back_wall()
	var inside: Rect2 = shaft.grow_side(SIDE_TOP, CausewayArt.CELL * 2.0)
	draw_rect(inside.grow(0.5), CausewayInks.DARK, false, 1.0)


func open(biome: String, cells: Vector2i) -> void:
	_biome = biome
	_cells = cells
	queue_redraw()


func _draw_back_wall() -> void:
	for column: int in _cells.x:
		CausewayArt.draw(self, "hall_wall", Vector2(column, -1) * CausewayArt.CELL, column)
