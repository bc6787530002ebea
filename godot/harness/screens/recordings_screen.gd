extends ScreenProbe

## Each night's seed, bot and last wave.
const POSED: Array[Array] = [
	["7", "novice", 30], ["123", "skilled", 8], ["3", "idle", 30], ["2", "turtle", 3]
]


func pose() -> void:
	var nights: Array[PastNight] = []
	for posed: Array in POSED:
		var switches: Switches = Switches.from_arguments(
			["--bot=%s" % posed[1], "--wave=%d" % posed[2]]
		)
		var night: Night = Night.begin(game.content, switches, posed[0])
		var began: int = Time.get_unix_time_from_datetime_string("2026-10-31T22:40:00")
		nights.append(
			NightStaging.as_past(night, began - nights.size() * 91_000, nights.size() == 1)
		)
	(game.screen as RecordingsScreen).show_nights(nights)


func as_json(night: PastNight) -> Dictionary:
	var keys: Dictionary = {}
	for property: Dictionary in ClassDB.class_get_property_list(&"PastNight", true):
		keys[property["name"]] = night.get(property["name"])
	return keys


func facts() -> Dictionary:
	return {"recordings": game.recordings.list().map(as_json)}
