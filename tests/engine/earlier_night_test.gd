extends NightTrial
## The files that release 9677b1c left, in the game as it is now.

const RELEASE: String = "res://tests/fixtures/releases/9677b1c/"
const STARRED: int = 1798718315322
const RETIRED: String = "--set=party.waves.pulse_speed=5"


func test_an_earlier_night_resumes_says_so_and_is_kept_as_it_was() -> void:
	_install_release()
	var before: Dictionary = stored_files()
	await launch(["--resume"])
	check_equal([harness.state()["wave"], harness.state()["steps"]], [3.0, 10470.0], "the night")
	check(was_told("An earlier version saved this night"), "she is told")
	await advance(60)
	await finish()
	var after: Dictionary = stored_files()
	check_equal(after.get("old-nights/1.coven"), before["night.coven"], "the save that is kept")
	for file: String in before:
		if file.begins_with("recordings/"):
			check_equal(after.get(file), before[file], file)

	Notices.clear()
	_told = ""
	await launch(["--resume"])
	check_equal(harness.state()["steps"], 10530.0, "the steps in the next sitting")
	check(not was_told("earlier version"), "she is told only once")


func test_an_earlier_recording_exports_unchanged_and_each_checkpoint_is_shown() -> void:
	_install_release()
	await launch(["--screen=recordings"])
	for night: PastNight in game.recordings.list():
		var file: String = "%srecordings/%d.coven" % [RELEASE, night.id]
		check(game.recordings.file_of(night.id) == FileAccess.get_file_as_bytes(file), file)
		check_equal([night.is_starred, night.has_earlier_rules], [night.id == STARRED, true], file)

	game.cut_to(&"viewer", Viewer.arguments(game.recordings.watch(STARRED, game.content)))
	await harness.frames(3)
	check("An earlier version" in (control("Fault") as Label).text, "the viewer says why")
	check_equal(harness.state()["wave"], 5.0, "the first checkpoint's wave")
	await tap(KEY_RIGHT)
	await click("TakeOver")
	await reach(&"night")
	check_equal(harness.state()["wave"], 10.0, "the wave taken over")
	var company: int = seat().company().size()
	await go_to_bed()
	var posed: int = (control("Picture") as GroupPicture).boxes().size()
	check_equal(posed, company + 1, "the number in its morning's picture")


func test_an_earlier_nights_records_are_shown_apart() -> void:
	_install_release()
	DirAccess.copy_absolute("res://tests/fixtures/stored/profile-1.coven", "user://profile.coven")
	await launch(["--screen=bestiary"])
	(game.screen.find_child("Records", true, false) as Control).show()
	await harness.frames(2)
	check_equal((control("BestWave") as Label).text, "0", "the furthest wave")
	check_equal((control("EarlierBestWave") as Label).text, "14", "that of the earlier night")
	check_equal(game.profile.lock_on("spell/totem"), "", "the lock on a spell that she had earned")


func test_an_earlier_mods_retired_key_is_told_at_the_start_and_in_its_saved_night() -> void:
	await begin_party(["--seed=7", RETIRED])
	check(was_told("Skipped party.waves.pulse_speed"), "she is told at the start")
	await finish()
	Storage.finish()
	var packed: PackedByteArray = FileAccess.get_file_as_bytes("user://night.coven")
	var json: String = (
		packed.decompress_dynamic(-1, FileAccess.COMPRESSION_GZIP).get_string_from_utf8()
	)
	json = json.replace('"config":{}', '"config":{"files":{"leash":{"load":{"drag":1}}}}')
	var file: FileAccess = FileAccess.open("user://night.coven", FileAccess.WRITE)
	file.store_buffer(json.to_utf8_buffer().compress(FileAccess.COMPRESSION_GZIP))
	file.close()
	await launch([])
	await click("Continue")
	await reach(&"night")
	check(was_told("Skipped leash.load"), "she is told as it resumes, and not asked")


func _install_release() -> void:
	DirAccess.make_dir_recursive_absolute("user://recordings")
	for folder: String in ["", "recordings/"]:
		for file: String in DirAccess.get_files_at(RELEASE + folder):
			if folder or file in ["night.coven", "profile.coven", "recordings.coven"]:
				DirAccess.copy_absolute(RELEASE + folder + file, "user://" + folder + file)
