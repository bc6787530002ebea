class_name FidchellScreen
extends BoardScreen
## A game of fidchell on the bedroom rug, against the computer or between two players.

## Translated.
const TURNS: Dictionary[int, String] = {
	FidchellState.SIDE_RAIDER: "Raiders to move", FidchellState.SIDE_KING: "King's side to move"
}
## Translated.
const VICTORS: Dictionary[int, String] = {
	FidchellState.SIDE_RAIDER: "The raiders win!",
	FidchellState.SIDE_KING: "The king wins!",
	FidchellState.SIDE_NONE: "A draw",
}
## Translated.
const ENDINGS: Dictionary[int, String] = {
	FidchellState.ENDING_ESCAPED: "The king has reached a corner.",
	FidchellState.ENDING_CAPTURED: "The king has been taken.",
	FidchellState.ENDING_STUCK: "The losing side had no move left.",
	FidchellState.ENDING_OUT_OF_MOVES: "The moves ran out.",
}
const EMBLEMS: Dictionary[int, int] = {
	FidchellState.SIDE_RAIDER: FidchellPiece.RAIDER, FidchellState.SIDE_KING: FidchellPiece.KING
}

var table: Fidchell

var _pieces: FidchellPieces
var _state: FidchellState
## The computer's move, which waits for the player's to land.
var _reply: FidchellMove
var _had_prize: bool

@onready var board: Board = %Board
@onready var _card: Control = %Card
@onready var _setup: FidchellSetup = %Setup
@onready var _result: ResultCard = %Result


func _ready() -> void:
	_pieces = FidchellPieces.new(board)
	_pieces.chosen.connect(_play)
	_pieces.landed.connect(_on_landed)
	(%Undo as Button).pressed.connect(_undo)
	(%NewGame as Button).pressed.connect(_offer_new_game)
	(%Back as Button).pressed.connect(go_to_shelf)
	_setup.begun.connect(_begin)
	_setup.cancelled.connect(go_back)
	_setup.visibility_changed.connect(_keep_focus_in_setup)
	_result.onward.connect(_offer_new_game)
	_result.again.connect(_undo)
	_result.back.connect(go_to_shelf)
	_had_prize = progress.has_fidchell_prize()
	table = Fidchell.resume(progress, randi())
	board.cursor = Vector2i.ONE * floori(board.across / 2.0)
	_arrange()
	if _state.is_over:
		_conclude(_state.last_move.to)
	elif not _is_resumable():
		_offer_new_game()


func _process(_delta: float) -> void:
	if table.panic():
		table.put_away()
		show_panic(table.panic(), table.recording_of_panic())
	elif _is_thinking():
		if _reply == null:
			_reply = table.think()
		if _reply and not _pieces.is_travelling():
			_play(_reply)


## Whether a move is being shown, or the computer is to make one.
func is_busy() -> bool:
	return _pieces.is_travelling() or _is_thinking()


func go_back() -> void:
	if _pieces.is_holding():
		_pieces.put_down()
	elif _setup.visible and _is_resumable():
		_arrange()
	else:
		go_to_shelf()


func _is_thinking() -> bool:
	return _card.visible and _state.is_computers_turn and not _state.is_over


func _is_resumable() -> bool:
	return (_state.plies > 0 or _state.can_undo) and not _state.is_over


func _offer_new_game() -> void:
	_pieces.put_down()
	_pieces.is_players_turn = false
	_card.hide()
	_result.hide()
	_setup.offer(_state)


func _keep_focus_in_setup() -> void:
	board.focus_mode = FOCUS_NONE if _setup.visible else FOCUS_ALL


func _begin(two_players: bool, as_king: bool, strength: int) -> void:
	if _state.is_under_way:
		var heading: String = tr("Start a new game?")
		var text: String = tr("This game is not finished. Undo brings it back until you move.")
		if not await Question.ask(self, heading, text, tr("New game"), tr("Keep playing")):
			_arrange()
			return
	table.begin(two_players, as_king, strength)
	_arrange()


## Drops whatever is being shown, and puts the pieces where they stand.
func _arrange() -> void:
	_pieces.arrange(table.state().pieces)
	_setup.hide()
	_result.hide()
	_card.show()
	board.grab_focus()
	_read_table()


func _read_table() -> void:
	_reply = null
	_state = table.state()
	_pieces.is_players_turn = not _state.is_computers_turn and not _state.is_over
	_pieces.offer(_state.moves, _state.last_move)
	var turn: String = tr("Thinking...") if _state.is_computers_turn else tr("Your move")
	var side: int = _state.turn if _state.two_players else _state.side
	var counts: Dictionary = {"move": _state.plies, "limit": Fidchell.PLY_LIMIT}
	(%Turn as Label).text = tr(TURNS[side]) if _state.two_players else turn
	(%Emblem as Ornament).texture = ShelfArt.picture(FidchellPieces.PICTURES[EMBLEMS[_state.turn]])
	(%Goal as Label).text = FIDCHELL_GOALS[side]
	(%Moves as Label).text = tr("Moves: {move} of {limit}").format(counts)


func _play(move: FidchellMove) -> void:
	_pieces.show_move(move)
	table.play(move.from, move.to)
	if progress.has_fidchell_prize() and not _had_prize:
		award_prize()
	_read_table()


func _on_landed(cell: Vector2i) -> void:
	if _state.is_over and _card.visible:
		_conclude(cell)


func _conclude(cell: Vector2i) -> void:
	var is_loss: bool = not _state.two_players and _state.winner != _state.side
	var is_prize_new: bool = progress.has_fidchell_prize() and not _had_prize
	_had_prize = progress.has_fidchell_prize()
	award_prize()
	var heading: String = tr(VICTORS[_state.winner])
	if not _state.two_players:
		heading = tr("You lose") if is_loss else tr("You win!")
	var lines: PackedStringArray = [tr(ENDINGS[_state.ending])]
	if is_prize_new:
		lines.append(tr("You have earned a spear to ride! It is in her wardrobe."))
	if is_loss or _state.winner == FidchellState.SIDE_NONE:
		Interface.play(&"lose")
	else:
		Interface.play(&"unlock" if is_prize_new else &"win")
		_pieces.cheer(cell)
	_card.hide()
	_result.present(heading, lines, true)


func _undo() -> void:
	Interface.play(&"undo" if _state.can_undo else &"refuse")
	if _state.can_undo:
		table.undo()
		_arrange()
