extends NightTrial
## Two copies of the game on one folder, and a folder that cannot be written.


func test_two_copies_take_turns_and_one_that_is_killed_holds_no_lock() -> void:
	Storage.stand_down()
	var other: int = OS.create_process(OS.get_executable_path(), OtherCopy.arguments("take_turns"))
	var played: String = await OtherCopy.hear("played", get_tree())
	var before: Dictionary = stored_files()
	await launch([])
	await harness.frames(60)
	check_equal(harness.state()["screen"], &"elsewhere", "the second copy's screen")
	check_equal(stored_files(), before, "the files, before it takes over")
	await tap(KEY_ENTER)
	await _until_screen(&"bedroom")
	check_equal(saved_fingerprints(), [played], "the night that the first saved as it stood down")
	check_equal(Settings.shake, 0.25, "the setting that it had yet to write")

	await click("Continue")
	await reach(&"night")
	await advance(100)
	played = harness.state()["fingerprint"]
	OtherCopy.say("come back", "")
	check_equal(await OtherCopy.hear("came back", get_tree()), played, "the night handed back")
	check_equal(harness.state()["screen"], &"elsewhere", "the screen after standing down")

	OS.kill(other)
	await tap(KEY_ENTER)
	await _until_screen(&"bedroom")


func test_a_copy_that_cannot_save_as_it_stands_down_offers_a_backup() -> void:
	await begin_party()
	# A write first renames the last save, which it cannot do on to a folder.
	StoredFiles.store_all()
	Storage.finish()
	DirAccess.remove_absolute("user://night.coven.previous")
	DirAccess.make_dir_absolute("user://night.coven.previous")
	await advance(100)
	var handover: Handover = game.get_node(^"%Handover")
	handover.call(&"_stand_down")
	await harness.frames(30)
	Storage.retry()
	handover.call(&"_look")
	check("could not be saved" in (handover.get_node(^"%Text") as Label).text, "the card says so")
	check((handover.get_node(^"%BackUp") as Button).visible, "it offers a backup")
	DirAccess.remove_absolute("user://night.coven.previous")
	for is_yes: bool in [false, true]:
		await tap(KEY_ENTER)
		check(not Storage.is_writer(), "it asks before it takes over")
		await answer(is_yes)
	await _until_screen(&"bedroom")
	check(not was_told("all is saved"), "what she gave up is not called saved")


func test_on_linux_in_a_read_only_folder_it_plays_on_and_says_so() -> void:
	var home: String = OS.get_user_data_dir().path_join("read only")
	DirAccess.make_dir_recursive_absolute(home.path_join("coven-rush"))
	OS.execute("chmod", ["a-w", home.path_join("coven-rush")])
	var command: PackedStringArray = ["XDG_DATA_HOME=" + home]
	var output: Array = []
	OS.execute("id", ["-u"], output)
	if str(output.pop_back()).strip_edges() == "0":
		# Root may write anywhere, until it gives that up.
		command += PackedStringArray(["setpriv", "--bounding-set=-dac_override"])
	command.append(OS.get_executable_path())
	var status: int = OS.execute(
		"env", command + OtherCopy.arguments("play_read_only"), output, true
	)
	check_equal(status, 0, "its status (%s)" % output[0])
	var facts: Variant = JSON.parse_string(str(output[0]).get_slice("facts ", 1).get_slice("\n", 0))
	var morning: String = "Not saved. You can back up in the settings."
	var expected: Dictionary = {
		"told": true,
		"morning": morning,
		"continues": true,
		"backs_up": true,
		"bedroom": "Not being saved: permission denied.",
	}
	check_equal(facts, expected, "how it went")


func _until_screen(screen_name: StringName) -> void:
	var until: int = Time.get_ticks_msec() + 120_000
	while harness.state()["screen"] != screen_name and Time.get_ticks_msec() < until:
		OS.delay_msec(10)
		await harness.frames(1)
	await reach(screen_name)
