extends ScreenProbe


func pose() -> void:
	PawnPoses.borrow_progress(game, 7)
	game.cut_to(&"shelf")
