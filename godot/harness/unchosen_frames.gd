class_name UnchosenFrames
## Takes frames of a bot's night that nobody picked, and writes down who is in each.

## Each is led up to by this many frames, so that the camera and all that eases are as in play.
const LEAD_STEPS: int = 300


## Writes `SEED-NAME.png` for each, and `SEED.json`. False if a file cannot be written.
static func take(harness: Harness, night_seed: String, folder: String) -> bool:
	harness.restart(night_seed)
	harness.draw(false)
	var screen: NightScreen = harness.game.night_screen
	var hud: Hud = screen.pane.hud
	# A bot never opens the map, so it would be stuck on that lesson all night.
	hud.tutorial.lessons = null
	var stem: String = folder.path_join(night_seed.validate_filename())
	var counts: Dictionary[String, Dictionary] = {}
	var played: int = 0
	for frame: Dictionary in NightStaging.unchosen(screen.night):
		var step: int = frame["step"]
		var its_name: String = frame["name"]
		if step - played > LEAD_STEPS:
			harness.advance(step - played - LEAD_STEPS)
		harness.rush(mini(step - played, LEAD_STEPS))
		played = step
		hud.modulate.a = 0.0 if frame["hides_hud"] else 1.0
		await harness.frames(2)
		if (await harness.picture()).save_png("%s-%s.png" % [stem, its_name]) != OK:
			return false
		counts[its_name] = screen.world.census()
	var file: FileAccess = FileAccess.open(stem + ".json", FileAccess.WRITE)
	return file != null and file.store_string(JSON.stringify(counts, "  "))
