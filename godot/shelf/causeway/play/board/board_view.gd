class_name CausewayBoardView
extends Control
## The board. It is painted at one pixel to the art's, and then stretched to fill this node.

## The mouse is over this cell, or has left for `Board.NOWHERE`.
signal hovered(cell: Vector2i)

const FULL_SIZE: Vector2i = Vector2i(10, 25)
## Room for the walls, and for the head of a boss in the top row.
const RIM_BEFORE: Vector2i = Vector2i(7, 14)
const RIM_AFTER: Vector2i = Vector2i(7, 6)
## The waystation has a back wall.
const HALL_RIM_BEFORE: Vector2i = Vector2i(7, 42)
const SECONDS_TO_STILL: float = 0.28
const SECONDS_TO_ENTER: float = 0.45

var _cells: Vector2i = FULL_SIZE
var _rim: Vector2i = RIM_BEFORE
var _is_piece_new: bool = true
var _quake: float = 0.0

@onready var ground: CausewayGround = %Ground
@onready var fog: CausewayFog = %Fog
@onready var figures: CausewayFigures = %Figures
@onready var signs: CausewaySigns = %Signs
@onready var flourishes: CausewayFlourishes = %Flourishes
@onready var banner: CausewayBanner = %Banner
@onready var _piece: CausewayFallingPiece = %Piece
@onready var _floaters: CausewayFloaters = %Floaters
@onready var _canvas: SubViewport = %Canvas
@onready var _stage: Node2D = %Stage
@onready var _veil: ColorRect = %Veil


func _ready() -> void:
	(%Picture as TextureRect).texture = picture()
	mouse_exited.connect(hovered.emit.bind(Board.NOWHERE))


func _process(delta: float) -> void:
	_quake = move_toward(_quake, 0.0, maxf(_quake, 2.0) * delta * 2.0 / SECONDS_TO_STILL)
	var jolt: Vector2 = Vector2(randf_range(-0.5, 0.5), randf_range(-1.0, 1.0)) * _quake
	_stage.position = Vector2(_rim) + jolt.round()
	if banner.visible:
		var hero: Rect2 = CausewayArt.rect_of(figures.hero().actor.cell).grow(CausewayArt.CELL)
		banner.keep_clear_of(piece_rect(), _in_units(hero), _in_units(shaft()))


func _gui_input(event: InputEvent) -> void:
	if event is InputEventMouseMotion and not Device.is_made_from_touch(event):
		hovered.emit(cell_at((event as InputEventMouse).global_position))


## Begins on the run's present board, with nothing left of the last.
func enter(run: CausewayRun) -> void:
	_cells = run.size()
	_rim = HALL_RIM_BEFORE if run.place() == CausewayRun.PLACE_WAYSTATION else RIM_BEFORE
	_canvas.size = art_size()
	_floaters.size = shaft().size
	(%Chasm as CausewayChasm).open(run.biome(), _cells)
	ground.biome = run.biome()
	signs.cells = _cells
	fog.open(_cells, run.sights())
	figures.clear()
	_floaters.clear()
	banner.clear()
	_is_piece_new = true
	show_run(run)
	(%Firelight as CausewayFirelight).burn_at(ground.hearth())
	_fade_from(CausewayInks.DARK, SECONDS_TO_ENTER)


func show_run(run: CausewayRun) -> void:
	ground.show_tiles(run.tiles())
	fog.show_sights(run.sights())
	figures.show_actors(run.actors())
	signs.duel = run.duel()
	_piece.show_piece(run.piece(), _is_piece_new)
	_is_piece_new = false


func expect_new_piece() -> void:
	_is_piece_new = true


## The size of the picture, in art pixels.
func art_size() -> Vector2i:
	return _cells * CausewayArt.CELL + _rim + RIM_AFTER


func picture() -> Texture2D:
	return _canvas.get_texture()


## Where in the picture the player is looking: at the inspecting cursor, or else at the hero.
func point_of_interest() -> Vector2:
	var cell: Vector2i = signs.cursor if signs.is_cursor_steered else figures.hero().actor.cell
	return CausewayArt.middle_of(cell) + Vector2(_rim)


## All the cells, in art pixels.
func shaft() -> Rect2:
	return Rect2(Vector2.ZERO, _cells * CausewayArt.CELL)


func holds(cell: Vector2i) -> bool:
	return Rect2i(Vector2i.ZERO, _cells).has_point(cell)


## The cell under a point of the screen, or `Board.NOWHERE`.
func cell_at(point: Vector2) -> Vector2i:
	var in_art: Vector2 = (point - global_position) / _zoom() - Vector2(_rim)
	var cell: Vector2i = Vector2i((in_art / CausewayArt.CELL).floor())
	return cell if holds(cell) else Board.NOWHERE


## Where a cell is in this node.
func cell_rect(cell: Vector2i) -> Rect2:
	return _in_units(CausewayArt.rect_of(cell))


## Where the falling piece is in this node. It has no area if there is none.
func piece_rect() -> Rect2:
	return _in_units(_piece.bounds())


func float_text(text: String, cell: Vector2i, colour: Color, is_large: bool = false) -> void:
	var area: Rect2 = CausewayArt.rect_of(cell)
	var foot: float = area.position.y if figures.has_headroom(cell) else area.end.y + area.size.y
	_floaters.add(text, Vector2(area.get_center().x, minf(foot, shaft().size.y)), colour, is_large)


## By up to that many art pixels.
func shake(reach: float) -> void:
	if not Settings.reduced_motion:
		_quake = maxf(_quake, reach * Settings.shake)


func flash(colour: Color, strength: float) -> void:
	_fade_from(Color(colour, strength * Settings.flash), SECONDS_TO_STILL)


func _fade_from(colour: Color, seconds: float) -> void:
	_veil.color = colour
	create_tween().tween_property(_veil, "color:a", 0.0, seconds)


func _zoom() -> float:
	return size.y / art_size().y


func _in_units(area: Rect2) -> Rect2:
	return Rect2((area.position + Vector2(_rim)) * _zoom(), area.size * _zoom())
