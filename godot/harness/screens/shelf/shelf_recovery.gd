extends ScreenProbe


func pose() -> void:
	(part("Fault") as Label).text = "two pieces stand on one square"


func facts() -> Dictionary:
	return {"fault": (game.screen as ShelfRecovery).fault}
