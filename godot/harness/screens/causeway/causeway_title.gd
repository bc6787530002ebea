extends ScreenProbe


func pose() -> void:
	CausewayPoses.borrow_annals(game)


func facts() -> Dictionary:
	return {"about": (part("About") as Label).text}
