extends ScreenProbe


func pose() -> void:
	PawnPoses.borrow_progress(game, 9)
	game.cut_to(&"pawn-levels")


func facts() -> Dictionary:
	var screen: PawnLevels = game.screen
	return {
		"levels": plain(screen.book.levels()),
		"faults": (part("Mistakes") as RichTextLabel).text,
		"skin": PawnSkins.worn(screen.progress),
	}
