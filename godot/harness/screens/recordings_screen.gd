extends ScreenProbe

## Each night's seed, bot and last wave.
const POSED: Array[Array] = [
	["7", "novice", 30], ["123", "skilled", 8], ["3", "idle", 30], ["2", "turtle", 3]
]


func pose() -> void:
	var nights: Array[Dictionary] = []
	for posed: Array in POSED:
		var switches: Switches = Switches.from_arguments(
			["--bot=%s" % posed[1], "--wave=%d" % posed[2]]
		)
		var night: Dictionary = Recordings.describe(Night.begin(game.content, switches, posed[0]))
		night["began"] = Time.get_unix_time_from_datetime_string("2026-10-31T22:40:00")
		night["began"] -= nights.size() * 91_000
		night["is_starred"] = nights.size() == 1
		nights.append(night)
	(game.screen as RecordingsScreen).show_nights(nights)


func facts() -> Dictionary:
	return {"recordings": game.recordings.list()}
