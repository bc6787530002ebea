class_name BoardScreen
extends ShelfScreen
## A screen of Pawn Run or fidchell, which keep their progress together.

var progress: BoardProgress:
	get:
		return BoardProgress.of(game.shelf)
