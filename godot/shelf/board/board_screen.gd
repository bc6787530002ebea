class_name BoardScreen
extends ShelfScreen
## A screen of Pawn Run or fidchell, which keep their progress together.

## Causeway's matches show these too.
## Translated.
const FIDCHELL_GOALS: Dictionary[int, String] = {
	FidchellState.SIDE_RAIDER: "Trap the king before he reaches a corner.",
	FidchellState.SIDE_KING: "Get the king to a corner.",
}

var progress: BoardProgress:
	get:
		return BoardProgress.of(game.shelf)
