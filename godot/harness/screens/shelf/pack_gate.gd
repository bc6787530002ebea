extends ScreenProbe


func facts() -> Dictionary:
	return {"unready": (part("Why") as Label).text}
