class_name ShelfGame
extends Screen
## What the shelf's screens share: the player's progress, and the prizes that it earns.

const PAWN_PRIZE: String = "hat/rook"
const FIDCHELL_PRIZE: String = "broom/spear"

var progress: ShelfProgress:
	get:
		if game.shelf == null:
			game.shelf = ShelfProgress.scratch() if is_staged(game) else ShelfProgress.open()
		return game.shelf


## Whether the game is taking pictures of itself, and so must leave the player's files alone.
static func is_staged(owner_game: Game) -> bool:
	return not owner_game.switches.shots().is_empty() or owner_game.switches.tour() > 0


## Puts whatever has been earned in her wardrobe.
func award_prizes() -> void:
	if progress.has_pawn_prize():
		game.profile.award(PAWN_PRIZE)
	if progress.has_fidchell_prize():
		game.profile.award(FIDCHELL_PRIZE)


## For a shot: swaps the player's progress for that of someone who has cleared a few levels.
func borrow_progress(levels: int) -> void:
	game.profile = Profile.scratch(game.content)
	game.shelf = ShelfProgress.scratch()
	var book: PawnBook = PawnBook.shipped(game.content, progress)
	for number: int in range(1, levels + 1):
		var run: PawnRun = book.begin(number)
		while not run.find_par():
			pass
		var steps: Array[Vector2i] = []
		while not run.is_won():
			steps.append(next_step_of(run))
			run.step(steps[-1])
		# Now and then a level is won again without hints, for its third star.
		if number % 3 != 0:
			run.restart()
			steps.map(run.step)
		run.put_away()


## The solver's next step, however long that takes.
static func next_step_of(run: PawnRun) -> Vector2i:
	var hint: Dictionary = {}
	while hint.is_empty():
		hint = run.hint()
	return hint["step"]
