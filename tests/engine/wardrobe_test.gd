extends MenuTrial
## The wardrobe's Undo and Redo, and a profile that names things that the game lacks.

const FILE: String = "user://profile.coven"
const FROM_A_MOD: Dictionary = {
	"bestiary": {"species": {"fox": 2, "unicorn": 1}}, "outfit": {"wears": {"hat": "fez"}}
}


func test_wardrobe_undoes_and_redoes_one_change_at_a_time() -> void:
	await start_afresh()
	await _open_wardrobe()
	var outfits: Array[String] = [game.profile.outfit_json()]
	for change: Callable in [click.bind("crooked"), _drag, _drag.bind(-1), click.bind("Dice")]:
		await change.call()
		check(not game.profile.outfit_json() in outfits, "change %d is one" % outfits.size())
		outfits.append(game.profile.outfit_json())
	for index: int in [3, 2, 1, 0, 0]:
		await click("Undo")
		check_equal(game.profile.outfit_json(), outfits[index], "her outfit, undone")
	for index: int in [1, 2]:
		await click("Redo")
		check_equal(game.profile.outfit_json(), outfits[index], "her outfit, redone")
	await click("floppy")
	check((control("Redo") as Button).disabled, "a new change leaves nothing to redo")
	await click("Undo")
	check_equal(game.profile.outfit_json(), outfits[2], "her outfit before that")


func test_wardrobe_stores_a_change_unasked_and_keeps_what_is_hidden() -> void:
	await _launch_from_a_mod()
	var notices: String = "".join(Notices.pending())
	check("hidden, and kept: hat/fez, unicorn" in notices, "she is told: %s" % notices)
	Notices.clear()
	check_equal(game.profile.measure("species_met"), 1, "the species met")
	check_equal(game.profile.worn("hat"), "classic", "the hat that shows")
	await _open_wardrobe()
	await click("crooked")
	await click("Undo")
	await _drag()
	await harness.frames(4 * 60)
	Storage.finish()
	var stored: Profile = Profile.open(game.content)
	check_equal(stored.outfit_json(), game.profile.outfit_json(), "the outfit in the file")
	check_equal(stored.hidden, PackedStringArray(["hat/fez", "unicorn"]), "what the file keeps")
	await finish()
	Storage.finish()
	for file: String in [FILE, FILE + ".previous"]:
		DirAccess.remove_absolute(file)


func _launch_from_a_mod() -> void:
	await finish()
	Storage.finish()
	var json: String = JSON.stringify({"kind": "profile", "version": 1, "body": FROM_A_MOD})
	var file: FileAccess = FileAccess.open(FILE, FileAccess.WRITE)
	file.store_buffer(json.to_utf8_buffer().compress(FileAccess.COMPRESSION_GZIP))
	file.close()
	await launch([])


func _open_wardrobe() -> void:
	await click("Wardrobe")
	await reach(&"creator")
	await harness.frames(30)


## Drags the first slider through several values, toward one end.
func _drag(way: float = 1.0) -> void:
	var slider: Control = control("Slider")
	(control("Hat") as ScrollContainer).ensure_control_visible(slider)
	await harness.frames(2)
	var zoom: float = get_window().content_scale_factor
	var point: Vector2 = slider.get_global_rect().get_center() * zoom
	mouse(MOUSE_BUTTON_LEFT, true, point)
	for _step: int in 4:
		var motion: InputEventMouseMotion = InputEventMouseMotion.new()
		point.x += way * slider.size.x * zoom / 10.0
		motion.position = point
		motion.button_mask = MOUSE_BUTTON_MASK_LEFT
		harness.send(motion)
		await harness.frames(1)
	mouse(MOUSE_BUTTON_LEFT, false, point)
	(control("Hat") as ScrollContainer).scroll_vertical = 0
	await harness.frames(2)
