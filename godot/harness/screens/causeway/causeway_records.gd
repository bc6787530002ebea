extends ScreenProbe


func pose() -> void:
	CausewayPoses.borrow_annals(game)
