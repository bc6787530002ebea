extends ScreenProbe


func pose() -> void:
	CausewayPoses.borrow_annals(game)


func facts() -> Dictionary:
	var screen: CausewaySetup = game.screen
	return {
		"plan":
		{"class": screen.class_id, "difficulty": screen.difficulty, "heat": str(screen.heat)},
		"notes": (part("Notes") as Label).text,
	}
