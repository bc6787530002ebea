class_name CausewayMatchTable
extends MarginContainer
## A match of fidchell within a run, on the shelf's board.

## The moves that were made have all been shown.
signal settled

const SECONDS_TO_PONDER: float = 0.35

var _run: CausewayRun
var _pieces: FidchellPieces
## The rules answer at once, so the answer waits for the player's piece to land.
var _unshown: Array[FidchellMove] = []
var _pondering: Tween

@onready var board: Board = %Board


func _ready() -> void:
	_pieces = FidchellPieces.new(board)
	_pieces.chosen.connect(_on_chosen)
	_pieces.landed.connect(_on_landed.unbind(1))


func begin(run: CausewayRun) -> void:
	_run = run
	_unshown.clear()
	if _pondering != null:
		_pondering.kill()
	board.cursor = Vector2i.ONE * floori(board.across / 2.0)
	_pieces.arrange(run.fidchell().pieces)
	_offer_moves()


func show_move(move: FidchellMove) -> void:
	_pieces.is_players_turn = false
	_pieces.offer([], null)
	_unshown.append(move)
	if _unshown.size() == 1:
		_pieces.show_move(move)


func is_busy() -> bool:
	return visible and not _unshown.is_empty()


## True if a piece was in hand.
func put_down() -> bool:
	var was_holding: bool = _pieces.is_holding()
	_pieces.put_down()
	return was_holding


func _on_chosen(move: FidchellMove) -> void:
	_run.move_piece(move.from, move.to)


func _on_landed() -> void:
	_unshown.pop_front()
	if _unshown:
		_pondering = create_tween()
		_pondering.tween_callback(_pieces.show_move.bind(_unshown[0])).set_delay(SECONDS_TO_PONDER)
	else:
		_offer_moves()
		settled.emit()


func _offer_moves() -> void:
	var played: FidchellState = _run.fidchell()
	if played:
		_pieces.is_players_turn = not _run.is_watched()
		_pieces.offer(played.moves, played.last_move)
