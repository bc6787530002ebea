class_name PosedNights
## The shots of a night with something open over it, or with a split screen, each with the scene
## that it begins from.

const SCENES: Dictionary[String, String] = {
	"map": "siege",
	"tutorial": "forest",
	"couch-2": "thickest",
	"couch-3": "treetops",
	"couch-4": "headliner"
}
const GUESTS: Dictionary[String, int] = {"couch-2": 1, "couch-3": 2, "couch-4": 3}


static func names() -> PackedStringArray:
	return PackedStringArray(SCENES.keys())


static func scene_of(shot: String) -> String:
	return SCENES.get(shot, shot)


static func pose(shot: String, screen: NightScreen) -> void:
	match shot:
		"map":
			screen.pane.map.open(screen.seat)
		"tutorial":
			var lessons: Lessons = Lessons.after(["fly", "rise"])
			screen.pane.hud.tutorial.lessons = lessons
