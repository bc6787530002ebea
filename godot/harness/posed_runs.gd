class_name PosedRuns
## The shots of Causeway that are not screens of their own, each with the scene that it begins from.

const SCENES: Dictionary[String, String] = {
	"causeway-caverns": "caverns",
	"causeway-bridge": "bridge",
	"causeway-tutorial": "tutorial",
	"causeway-offer": "offer",
	"causeway-shop": "shop",
	"causeway-talk": "talk",
	"causeway-stairs": "stairs",
	"causeway-match": "match",
	"causeway-brink": "brink",
	"causeway-bres": "finale",
	"causeway-pause": "caverns",
	"causeway-sheet": "caverns",
}


static func names() -> PackedStringArray:
	return PackedStringArray(SCENES.keys())


static func pose(shot: String, game: Game) -> void:
	game.cut_to(&"causeway", CausewayPlay.arguments(CausewayRun.staged(game.content, SCENES[shot])))
	var screen: CausewayPlay = game.screen
	if shot == "causeway-pause":
		screen.pause()
	elif shot == "causeway-sheet":
		screen.open_sheet()
	await screen.pose()
