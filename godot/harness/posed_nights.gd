class_name PosedNights
## The shots of a night with something open over it, each with the scene that it begins from.

const SCENES: Dictionary[String, String] = {"map": "siege", "tutorial": "forest"}


static func names() -> PackedStringArray:
	return PackedStringArray(SCENES.keys())


static func scene_of(shot: String) -> String:
	return SCENES.get(shot, shot)


static func pose(shot: String, screen: NightScreen) -> void:
	match shot:
		"map":
			(screen.get_node(^"%Map") as MapCard).open(screen.seat)
		"tutorial":
			var lessons: Lessons = Lessons.after(["fly", "rise"])
			(screen.get_node(^"%Hud") as Hud).tutorial.lessons = lessons
