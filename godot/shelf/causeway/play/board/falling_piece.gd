class_name CausewayFallingPiece
extends Node2D
## The falling stone with its riders, and the outline of where it will land.

const GLIDE: float = 30.0
const TINTS: Dictionary[int, Color] = {
	CausewayPieceInfo.AURA_NONE: CausewayInks.STONE,
	CausewayPieceInfo.AURA_CURSED: Color(0.8, 0.52, 0.95),
	CausewayPieceInfo.AURA_BLESSED: Color(1.15, 1.0, 0.5)
}
const SHAFT: float = 0.07
const WASH: float = 0.22
## What will be there once it has landed.
const FORETOLD: Color = Color(1.0, 1.0, 1.0, 0.4)

## Null while none is falling.
var _piece: CausewayPieceInfo
var _offsets: Array[Vector2i] = []
var _corner: Vector2


func _process(delta: float) -> void:
	if _piece:
		var home: Vector2 = _piece.corner * CausewayArt.CELL
		_corner = home if Settings.reduced_motion else _corner.lerp(home, 1.0 - exp(-GLIDE * delta))
	queue_redraw()


func _draw() -> void:
	if _piece == null:
		return
	_draw_landing()
	draw_set_transform(_corner.round())
	var tint: Color = TINTS[_piece.aura]
	tint.a = 1.0 if _piece.is_placeable else 0.45
	for offset: Vector2i in _offsets:
		CausewayArt.draw(self, "stone", offset * CausewayArt.CELL, 0, tint)
	_draw_aura()
	for stone: CausewayStoneInfo in _piece.stones:
		_draw_rider(stone, stone.offset, Color.WHITE)


## A piece that `is_new` comes in from just above, and does not glide from where the last one was.
func show_piece(piece: CausewayPieceInfo, is_new: bool) -> void:
	_piece = piece
	_offsets.clear()
	if piece == null:
		return
	for stone: CausewayStoneInfo in piece.stones:
		_offsets.append(stone.offset)
	if is_new:
		_corner = (piece.corner + Vector2i.UP) * CausewayArt.CELL


## What it covers, with headroom for its riders, in art pixels. No area if there is no piece.
func bounds() -> Rect2:
	var whole: Rect2 = Rect2()
	for offset: Vector2i in _offsets:
		var stone: Rect2 = CausewayArt.rect_of(_piece.corner + offset)
		whole = whole.merge(stone) if whole.has_area() else stone
	return whole.grow_side(SIDE_TOP, CausewayArt.CELL / 2.0)


func _draw_landing() -> void:
	var landing: Array[Vector2i] = _piece.landing
	var is_dire: bool = _piece.summons_bres or not _piece.is_placeable
	var colour: Color = CausewayInks.DANGER if is_dire else CausewayInks.STONE
	for index: int in landing.size():
		var area: Rect2 = CausewayArt.rect_of(landing[index])
		draw_rect(area, Color(colour, WASH))
		if _piece.lays[index]:
			CausewayArt.draw(self, _piece.lays[index], area.position, 0, FORETOLD)
		var above: float = (_piece.corner.y + _offsets[index].y + 1) * CausewayArt.CELL
		if not landing[index] + Vector2i.UP in landing and above < area.position.y:
			var shaft: Rect2 = Rect2(area.position.x, above, area.size.x, area.position.y - above)
			draw_rect(shaft, Color(colour, SHAFT))
		_draw_rider(_piece.stones[index], landing[index], FORETOLD)
	CausewayOutline.draw(self, landing, Color(colour, 0.8))


func _draw_aura() -> void:
	var glow: float = lerpf(0.65, 1.0, CausewayArt.pulse())
	if _piece.summons_bres or not _piece.is_placeable:
		CausewayOutline.draw(self, _offsets, Color(CausewayInks.DANGER, glow))
	elif _piece.aura == CausewayPieceInfo.AURA_CURSED and Settings.colour_blind_marks:
		CausewayOutline.draw(self, _offsets, Color.WHITE)
		CausewayOutline.draw(self, _offsets, CausewayInks.CURSE_FOR_THE_COLOUR_BLIND, true)
	elif _piece.aura == CausewayPieceInfo.AURA_CURSED:
		CausewayOutline.draw(self, _offsets, Color(CausewayInks.CURSE, glow))
	elif _piece.aura == CausewayPieceInfo.AURA_BLESSED:
		CausewayOutline.draw(self, _offsets, Color(CausewayInks.GOLD, glow))


func _draw_rider(stone: CausewayStoneInfo, cell: Vector2i, tint: Color) -> void:
	var index: int = 0 if stone.rider == CausewayGround.SPIKE else CausewayArt.beat()
	if stone.rider:
		CausewayArt.draw(self, stone.rider, cell * CausewayArt.CELL, index, tint)
	if stone.is_caged:
		CausewayArt.draw(self, "fixture_cage", cell * CausewayArt.CELL, 0, tint)
