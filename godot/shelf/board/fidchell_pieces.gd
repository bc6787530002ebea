class_name FidchellPieces
extends RefCounted
## The pieces on a board of fidchell. It lets the player pick a move, and shows any that is made.

## The player has picked this, of the moves on offer.
signal chosen(move: FidchellMove)
## A piece has come to rest here.
signal landed(cell: Vector2i)

const PICTURES: Dictionary[int, String] = {
	FidchellPiece.RAIDER: "raider",
	FidchellPiece.DEFENDER: "defender",
	FidchellPiece.KING: "high_king"
}
const SECONDS_TO_SET_OFF: float = 0.12
const SECONDS_A_CELL: float = 0.04

var is_players_turn: bool = false

var _board: Board
var _pieces: Dictionary[Vector2i, BoardPiece] = {}
var _moves: Array[FidchellMove] = []
var _last_move: FidchellMove
var _held: Vector2i = Board.NOWHERE
var _tween: Tween


func _init(board: Board) -> void:
	_board = board
	_board.picked.connect(_pick)
	_board.dragged.connect(_on_dragged)


## Drops whatever is being shown, and puts the pieces where they stand.
func arrange(pieces: Array[FidchellPiece]) -> void:
	if _tween != null:
		_tween.kill()
		_tween = null
	_held = Board.NOWHERE
	_board.clear()
	_pieces.clear()
	for piece: FidchellPiece in pieces:
		_pieces[piece.cell] = _board.add_piece(PICTURES[piece.kind], piece.cell)


## `last_move` may be null.
func offer(moves: Array[FidchellMove], last_move: FidchellMove) -> void:
	_moves = moves
	_last_move = last_move
	_mark()


## The move on offer; null if there is no such move.
func move_between(from: Vector2i, to: Vector2i) -> FidchellMove:
	for move: FidchellMove in _moves:
		if move.from == from and move.to == to:
			return move
	return null


## Any move that is still under way is finished first.
func show_move(move: FidchellMove) -> void:
	var from: Vector2i = move.from
	var to: Vector2i = move.to
	if _tween != null:
		_tween.custom_step(SECONDS_TO_SET_OFF + SECONDS_A_CELL * _board.across)
	var fallen: Array[BoardPiece] = []
	for cell: Vector2i in move.captures:
		fallen.append(_pieces[cell])
		_pieces.erase(cell)
	_pieces[to] = _pieces[from]
	_pieces.erase(from)
	_held = Board.NOWHERE
	_tween = _board.create_tween()
	_pieces[to].travel(_tween, to, SECONDS_TO_SET_OFF + SECONDS_A_CELL * from.distance_to(to))
	_tween.tween_callback(_land.bind(to, fallen))


func is_travelling() -> bool:
	return _tween != null


func is_holding() -> bool:
	return _held != Board.NOWHERE


func put_down() -> void:
	_hold(Board.NOWHERE)


func cheer(cell: Vector2i) -> void:
	_pieces[cell].cheer()
	_board.celebrate(cell)


func _mark() -> void:
	var marks: BoardMarks = _board.marks
	marks.clear()
	if _last_move:
		marks.trail = [_last_move.from, _last_move.to]
	for move: FidchellMove in _moves:
		if move.from == _held:
			(marks.targets if move.captures else marks.moves).append(move.to)
			marks.attacked.append_array(move.captures)
	marks.moves.append_array(marks.targets)


func _pick(cell: Vector2i) -> void:
	if not is_players_turn or _move_held(cell):
		return
	var can_move: bool = _moves.any(func(move: FidchellMove) -> bool: return move.from == cell)
	if can_move and cell != _held:
		_hold(cell)
		Interface.play(&"pick_up")
	elif is_holding():
		put_down()
		Interface.play(&"put_down")
	elif cell in _pieces:
		_pieces[cell].shake_head()
		Interface.play(&"refuse")


func _on_dragged(_from: Vector2i, to: Vector2i) -> void:
	_move_held(to)


func _hold(cell: Vector2i) -> void:
	if _held in _pieces:
		_pieces[_held].hold(false)
	_held = cell
	if _held in _pieces:
		_pieces[_held].hold(true)
	_mark()


func _move_held(to: Vector2i) -> bool:
	var move: FidchellMove = move_between(_held, to)
	if move:
		chosen.emit(move)
	return move != null


func _land(cell: Vector2i, fallen: Array[BoardPiece]) -> void:
	_tween = null
	if cell != _held:
		_pieces[cell].land()
	Interface.play(&"capture" if fallen else &"put_down")
	for piece: BoardPiece in fallen:
		piece.topple(_pieces[cell].position)
		_board.jolt()
	landed.emit(cell)
