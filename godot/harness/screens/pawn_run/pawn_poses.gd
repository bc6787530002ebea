class_name PawnPoses
## Levels of Pawn Run that the solver has played.


## Swaps the player's progress for that of someone who has cleared a few levels, and gives her book.
static func borrow_progress(game: Game, levels: int) -> PawnBook:
	ShelfStaging.borrow_shelf(game)
	var book: PawnBook = PawnBook.shipped(BoardProgress.of(game.shelf))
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
	return book


## The solver's next step, however long that takes.
static func next_step_of(run: PawnRun) -> Vector2i:
	var hint: PawnHint = null
	while hint == null:
		hint = run.hint()
	return hint.cell
