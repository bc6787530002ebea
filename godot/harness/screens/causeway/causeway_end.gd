extends ScreenProbe


## Lets the sun finish its rising at once.
func pose() -> void:
	game.screen.call(&"_process", CausewayEnd.SECONDS_FOR_THE_SUN)


func facts() -> Dictionary:
	var info: CausewayEndingInfo = (game.screen as CausewayEnd).ending
	var ending: Dictionary = plain(info)
	ending.merge(ending["run"])
	ending["class"] = info.run.class_id
	ending["ending"] = word(&"CausewayRunInfo", "ENDING_", info.run.ending)
	for key: String in ["run", "class_id"]:
		ending.erase(key)
	return ending
