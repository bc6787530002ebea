class_name CausewayGround
extends Node2D
## The landed stone and all that lies on it.

## The frames of the spike's strip.
enum Spike { DOWN, WARNING, UP }

const SECONDS_BEFORE_SETTLING: float = 0.12
const SECONDS_TO_SETTLE: float = 0.16
const LIP: Color = Color(1.0, 1.0, 1.0, 0.22)
const OWNERS: Dictionary[int, Color] = {
	CausewayTileInfo.OWNER_HERO: CausewayInks.HERO, CausewayTileInfo.OWNER_BOSS: CausewayInks.DANGER
}
const OWNERS_WASH: float = 0.3
const SPIKE: String = "trap_spike"
const STAIRS: String = "fixture_stairs"
const HEARTH: String = "fixture_hearth"
const SECONDS_OF_SPIKES: float = 0.35

var biome: String = ""

var _tiles: Dictionary[Vector2i, CausewayTileInfo] = {}
var _cleared_rows: PackedInt32Array = []
## From 1, where the stone above them was, to 0, where it is.
var _lift: float = 0.0
var _fired: Array[Vector2i] = []
var _beat: int = 0


func _process(_delta: float) -> void:
	if _beat != CausewayArt.beat():
		_beat = CausewayArt.beat()
		queue_redraw()


func _draw() -> void:
	for cell: Vector2i in _tiles:
		_draw_stone(cell, _tiles[cell])
	if hearth() != Board.NOWHERE:
		CausewayArt.draw(self, "hall_rug", (hearth() + Vector2i.DOWN) * CausewayArt.CELL)
	for holder: int in OWNERS:
		_draw_territory(holder)
	for cell: Vector2i in _tiles:
		_draw_fixture(cell, _tiles[cell])


func show_tiles(tiles: Array[CausewayTileInfo]) -> void:
	_tiles.clear()
	for tile: CausewayTileInfo in tiles:
		_tiles[tile.cell] = tile
	queue_redraw()


## Its cell, or `Board.NOWHERE`.
func hearth() -> Vector2i:
	for cell: Vector2i in _tiles:
		if _tiles[cell].fixture == HEARTH:
			return cell
	return Board.NOWHERE


## Lets the stone that was above those rows fall into its place.
func settle_after(rows: PackedInt32Array) -> void:
	if Settings.reduced_motion:
		return
	_cleared_rows = rows
	_set_lift(1.0)
	var fall: MethodTweener = create_tween().tween_method(_set_lift, 1.0, 0.0, SECONDS_TO_SETTLE)
	fall.set_delay(SECONDS_BEFORE_SETTLING).set_ease(Tween.EASE_IN).set_trans(Tween.TRANS_QUAD)


func fire_spike(cell: Vector2i) -> void:
	_fired.append(cell)
	queue_redraw()
	create_tween().tween_callback(_lower_spike.bind(cell)).set_delay(SECONDS_OF_SPIKES)


func _lower_spike(cell: Vector2i) -> void:
	_fired.erase(cell)
	queue_redraw()


func _set_lift(lift: float) -> void:
	_lift = lift
	queue_redraw()


func _corner_of(cell: Vector2i) -> Vector2:
	var row_before: int = cell.y
	for index: int in range(_cleared_rows.size() - 1, -1, -1):
		row_before -= int(row_before <= _cleared_rows[index])
	return (Vector2(cell.x, lerpf(cell.y, row_before, _lift)) * CausewayArt.CELL).round()


func _draw_stone(cell: Vector2i, tile: CausewayTileInfo) -> void:
	var corner: Vector2 = _corner_of(cell)
	var variant: int = hash(cell) >> 4
	CausewayArt.draw(self, "wall" if tile.is_wall else "floor_" + biome, corner, variant)
	if tile.terrain:
		CausewayArt.draw(self, tile.terrain, corner, _beat + cell.x + cell.y)
	if not cell + Vector2i.DOWN in _tiles:
		CausewayArt.draw(self, "edge_" + biome, corner + Vector2(0, CausewayArt.CELL), variant)
	if not cell + Vector2i.UP in _tiles:
		draw_rect(Rect2(corner, Vector2(CausewayArt.CELL, 1)), LIP)


func _draw_territory(holder: int) -> void:
	var cells: Array[Vector2i] = []
	for cell: Vector2i in _tiles:
		if _tiles[cell].owner == holder:
			cells.append(cell)
			draw_rect(CausewayArt.rect_of(cell), Color(OWNERS[holder], OWNERS_WASH))
	var is_dashed: bool = holder == CausewayTileInfo.OWNER_BOSS and Settings.colour_blind_marks
	CausewayOutline.draw(self, cells, OWNERS[holder], is_dashed)


func _draw_fixture(cell: Vector2i, tile: CausewayTileInfo) -> void:
	var corner: Vector2 = _corner_of(cell)
	if tile.fixture == SPIKE:
		_draw_spike(cell, corner, tile.is_warning)
	elif tile.fixture:
		CausewayArt.draw(self, tile.fixture, corner, _beat + cell.x)
	if tile.is_caged:
		CausewayArt.draw(self, "fixture_cage", corner)
	if tile.fixture == STAIRS:
		_frame(corner, CausewayInks.GOLD)


func _draw_spike(cell: Vector2i, corner: Vector2, is_warning: bool) -> void:
	var resting: Spike = Spike.WARNING if is_warning else Spike.DOWN
	CausewayArt.draw(self, SPIKE, corner, Spike.UP if cell in _fired else resting)
	if is_warning:
		_frame(corner, CausewayInks.DANGER)


func _frame(corner: Vector2, colour: Color) -> void:
	var area: Rect2 = Rect2(corner, Vector2.ONE * CausewayArt.CELL).grow(-1.0)
	draw_rect(area, Color(colour, 1.0 if _beat % 4 < 2 else 0.6), false, 2.0)
