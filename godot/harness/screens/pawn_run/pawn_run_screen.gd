extends ScreenProbe

const LEVEL: int = 17
const MOVES: int = 5


func pose() -> void:
	var book: PawnBook = PawnPoses.borrow_progress(game, LEVEL - 1)
	var run: PawnRun = book.begin(LEVEL)
	BoardProgress.of(game.shelf).show_attacks(true)
	for _move: int in MOVES:
		run.step(PawnPoses.next_step_of(run))
	game.cut_to(&"pawn-run", PawnRunScreen.arguments(run, book))
	await (part("Turns") as PawnTurns).settled


func facts() -> Dictionary:
	var screen: PawnRunScreen = game.screen
	return {
		"level": screen.run.puzzle().number,
		"moves": screen.run.moves(),
		"par": -1 if screen.run.is_hopeless() else screen.run.par(),
		"won": screen.run.is_won(),
		"lost": screen.run.is_lost(),
		"busy": screen.is_busy(),
		"status": (part("Status") as Label).text,
	}
