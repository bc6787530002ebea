extends ModdingTrial
## Prints how long saved files take to apply. It is a benchmark, which the test runner leaves out.

const SAVES: int = 5
## Each file's text, with a place for a digit that differs at every save.
const EDITS: Dictionary[String, String] = {
	"witch": '{"ground": {"speed": 1%d}}',
	"music/set": '{"drop_level": 0.4%d}',
	"art/areas": '{"areas": {"home": {"green": [0.%d, 0.5, 0.5]}}}',
	"art/props/kit": '{"materials": {"bark": {"colour": [0.%d, 1, 1]}}}',
}


func _ready() -> void:
	await launch_modded(["--screen=night"])
	harness.hold(true)
	harness.draw(false)
	for file: String in EDITS:
		var times: Array[int] = []
		for save: int in SAVES:
			times.append(await _msec_to_apply(file, EDITS[file] % save))
		print("%s: %s ms" % [file, times])
		await _msec_to_apply(file, "{}")
	game.quit()


func _msec_to_apply(file: String, text: String) -> int:
	var revision: int = game.content.revision
	var saved_at: int = Time.get_ticks_msec()
	write(file, text)
	await expect_soon(func() -> bool: return game.content.revision > revision, file + " is read")
	return Time.get_ticks_msec() - saved_at
