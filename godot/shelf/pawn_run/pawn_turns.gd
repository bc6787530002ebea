class_name PawnTurns
extends Node
## Plays Pawn Run's turns on the board, one after another. The rules never wait for it, so a move
## that is made while pieces are still travelling counts at once, and is shown in its turn.

## The board has caught up with the rules.
signal settled

const SECONDS_A_CELL: float = 0.15
## The breath before an enemy strikes, in which the player sees what they walked into.
const SECONDS_BEFORE_STRIKE: float = 0.14
const SECONDS_TO_TAKE_BACK: float = 0.12
const LEAP: float = 14.0
## Its key among the enemies' numbers, which count up from 0.
const PAWN: int = -1

@export var board: Board

## The kind of piece that took the pawn.
var taken_by: String = ""

var _pieces: Dictionary[int, BoardPiece] = {}
var _kinds: Dictionary[int, String] = {}
var _waiting: Array[Array] = []
var _tween: Tween


func is_busy() -> bool:
	return _tween != null


func pawn() -> BoardPiece:
	return _pieces.get(PAWN)


## Drops whatever is being shown, and puts the pieces where they stand in `run`.
func arrange(run: PawnRun, skin: String) -> void:
	_waiting.clear()
	if _tween != null:
		_tween.kill()
	var before: Dictionary[int, Vector2] = {}
	for id: int in _pieces:
		before[id] = _pieces[id].position
	board.clear()
	_pieces = {PAWN: board.add_piece(PawnSkins.picture_of(skin), run.pawn())}
	for enemy: PawnEnemy in run.enemies():
		_kinds[enemy.number] = enemy.kind
		_pieces[enemy.number] = board.add_piece(enemy.kind, enemy.cell)
	_tween = create_tween().set_parallel()
	for id: int in _pieces:
		var piece: BoardPiece = _pieces[id]
		var from: Vector2 = before.get(id, piece.position + Vector2.UP * LEAP)
		var place: Vector2 = piece.position
		piece.position = place if Settings.reduced_motion else from
		_tween.tween_property(piece, "position", place, SECONDS_TO_TAKE_BACK)
	_tween.finished.connect(_play_next)


## The next `arrange` is of another level, whose pieces come from nowhere.
func forget() -> void:
	_pieces.clear()


func show_turn(events: Array[PawnEvent]) -> void:
	_waiting.append(events)
	if not is_busy():
		_play_next()


func _play_next() -> void:
	_tween = null
	if _waiting.is_empty():
		settled.emit()
		return
	var events: Array = _waiting.pop_front()
	_tween = create_tween()
	# A player who is ahead of the board is caught up with.
	_tween.set_speed_scale(1.0 + _waiting.size())
	var cells: Dictionary[int, Vector2] = {}
	_add_step(events[0])
	for event: PawnEvent in events.slice(1):
		var id: int = event.enemy
		var from: Vector2 = cells.get(id, _cell_of(id))
		if event.kind == PawnEvent.STRIKE:
			_add_strike(event, from)
		else:
			# Patrols all step together.
			_add_patrol(_tween.parallel() if cells else _tween, event, from)
			cells[id] = Vector2(event.to) if event.kind == PawnEvent.PATROL else from
	_tween.finished.connect(_play_next)


func _add_step(event: PawnEvent) -> void:
	_travel(PAWN, _cell_of(PAWN), event.to)
	if event.kind == PawnEvent.CAPTURE:
		_tween.tween_callback(_take.bind(PAWN, event.enemy))
	else:
		_tween.tween_callback(_put_down)


func _add_patrol(tween: Tween, event: PawnEvent, from: Vector2) -> void:
	var piece: BoardPiece = _pieces[event.enemy]
	var way: Vector2 = Vector2(event.to) - from
	if event.kind == PawnEvent.BLOCKED:
		piece.bump(tween, way, SECONDS_A_CELL)
	else:
		piece.travel(tween, event.to, SECONDS_A_CELL * way.length())


func _add_strike(event: PawnEvent, from: Vector2) -> void:
	taken_by = _kinds[event.enemy]
	_tween.tween_interval(SECONDS_BEFORE_STRIKE)
	_travel(event.enemy, from, event.to)
	_tween.tween_callback(_take.bind(event.enemy, PAWN))


func _travel(id: int, from: Vector2, to: Vector2i) -> void:
	var hop: float = LEAP if _kinds.get(id, "") == "knight" else BoardPiece.HOP
	_pieces[id].travel(_tween, to, SECONDS_A_CELL * from.distance_to(to), hop)


func _put_down() -> void:
	pawn().land()
	Interface.play(&"put_down")


func _take(id: int, victim: int) -> void:
	_pieces[id].land()
	_pieces[victim].topple(Board.CELL * board.across / 2.0)
	_pieces.erase(victim)
	board.jolt()
	Interface.play(&"caught" if victim == PAWN else &"capture")


func _cell_of(id: int) -> Vector2:
	return (_pieces[id].position / Board.CELL).floor()
