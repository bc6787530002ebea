class_name CausewayDiorama
extends Control
## The game in small: a hero on a stack in the sea, and perhaps a stone that is about to bridge it.

## What may stand on the ground of `rows`, besides the hero.
const CAST: Dictionary[String, String] = {
	"b": "fixture_brazier_lit",
	"s": "fixture_stairs",
	"m": "fixture_standing_stone",
	"S": "monster_sluagh",
	"R": "monster_barrow_rat",
}
const CELLS_ABOVE_LANDING: float = 3.4
const SWAY: float = 6.0
const SWAYS_A_SECOND: float = 0.25
const OUTLINE: Color = Color(CausewayInks.STONE, 0.4)
const GHOSTLY: Color = Color(0.6, 1.0, 1.0, 0.85)

## `#` is bare ground, `H` has the hero, `o` is where the stone will land, and see `CAST`.
@export var rows: PackedStringArray
## How far the top row lies below this node's middle, which is the horizon.
@export var drop: float = 0.0
@export_range(1, 3) var zoom: int = 1

var hero: String = ""
var is_hero_dead: bool = false


func _process(_delta: float) -> void:
	queue_redraw()


func _draw() -> void:
	var width: float = rows[0].length() * CausewayArt.CELL * zoom
	draw_set_transform((size / 2.0 + Vector2(-width / 2.0, drop)).floor(), 0.0, Vector2.ONE * zoom)
	for row: int in rows.size():
		for column: int in rows[row].length():
			if rows[row][column] == "o":
				_draw_stone(Vector2i(column, row))
			elif rows[row][column] != " ":
				_draw_ground(Vector2i(column, row), rows[row][column])


func _draw_ground(cell: Vector2i, mark: String) -> void:
	var corner: Vector2 = cell * CausewayArt.CELL
	CausewayArt.draw(self, "edge_tombs", corner + Vector2.DOWN * CausewayArt.CELL, cell.x)
	CausewayArt.draw(self, "floor_tombs", corner, cell.x * 3 + cell.y)
	if mark in CAST:
		CausewayArt.draw(self, CAST[mark], corner, CausewayArt.beat())
	elif mark == "H" and is_hero_dead:
		CausewayArt.draw(self, "hero_" + hero, corner + _sway(), 0, GHOSTLY)
	elif mark == "H":
		CausewayArt.draw(self, "hero_" + hero, corner, CausewayArt.beat())


func _draw_stone(cell: Vector2i) -> void:
	var corner: Vector2 = cell * CausewayArt.CELL
	var lift: Vector2 = Vector2.UP * roundf(CELLS_ABOVE_LANDING * CausewayArt.CELL)
	CausewayArt.draw(self, "stone", corner, 0, OUTLINE)
	CausewayArt.draw(self, "stone", corner + lift + _sway(), 0, CausewayInks.STONE)


func _sway() -> Vector2:
	return Vector2.UP * roundf(CausewayArt.pulse(SWAYS_A_SECOND) * SWAY)
