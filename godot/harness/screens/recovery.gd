extends ScreenProbe


func pose() -> void:
	(part("Fault") as Label).text = "creatures are removed only at the end of a step"
	(game.screen as Recovery).show_save(754.0)


func facts() -> Dictionary:
	return {"fault": (game.screen as Recovery).fault}
