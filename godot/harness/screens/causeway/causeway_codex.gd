extends ScreenProbe


func pose() -> void:
	CausewayPoses.borrow_annals(game)


func facts() -> Dictionary:
	return {"name": (part("Name") as Label).text, "lore": (part("Lore") as Label).text}
