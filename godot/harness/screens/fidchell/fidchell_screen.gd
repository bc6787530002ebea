extends ScreenProbe

const PLIES: int = 9


func pose() -> void:
	ShelfStaging.borrow_shelf(game)
	var table: Fidchell = Fidchell.resume(BoardProgress.of(game.shelf), 3)
	table.begin(false, true, 1)
	while table.state().plies < PLIES:
		var move: FidchellMove = table.think()
		table.play(move.from, move.to)
	game.cut_to(&"fidchell")
	var board: Board = (game.screen as FidchellScreen).board
	for piece: FidchellPiece in table.state().pieces:
		if piece.kind == FidchellPiece.KING:
			board.cursor = piece.cell
			board.picked.emit(piece.cell)
	await game.get_tree().create_timer(BoardPiece.SECONDS_TO_SETTLE).timeout


func facts() -> Dictionary:
	var screen: FidchellScreen = game.screen
	var state: Dictionary = plain(screen.table.state())
	for key: String in ["side", "turn", "winner"]:
		state[key] = word(&"FidchellState", "SIDE_", state[key])
	state["ending"] = word(&"FidchellState", "ENDING_", state["ending"])
	for key: String in ["pieces", "moves", "is_over"]:
		state.erase(key)
	return state.merged({"busy": screen.is_busy(), "choosing": (part("Setup") as Control).visible})
