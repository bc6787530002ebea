extends ShelfEntry


func screen_to_open(store: ShelfStore) -> StringName:
	return &"pawn-run" if BoardProgress.of(store).has_level_on_board() else first_screen


func has_prize(store: ShelfStore) -> bool:
	return BoardProgress.of(store).has_pawn_prize()


func progress_line(store: ShelfStore) -> String:
	var book: PawnBook = PawnBook.shipped(BoardProgress.of(store))
	var words: String = tr("{cleared} of {all} levels cleared")
	return words.format({"cleared": book.cleared(), "all": book.levels().size()})


func prize_line(store: ShelfStore) -> String:
	if has_prize(store):
		return tr("The rook hat is yours")
	return tr("Clear %d levels to earn a hat") % BoardProgress.LEVELS_FOR_PRIZE
