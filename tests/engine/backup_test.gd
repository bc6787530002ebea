extends NightTrial
## Backing up, restoring and starting afresh, from the settings.

const PATH: String = "user://my backup"


func test_a_backup_restores_everything_and_what_it_replaced_can_be_brought_back() -> void:
	await begin_party()
	Settings.shake = 0.25
	await tap(KEY_ESCAPE)
	var hers: Dictionary = _facts()
	await click("Settings")
	await reach(&"settings")
	await _press_row("BackUp")
	await _pick(PATH)
	var inspected: Dictionary = coven(["inspect", ProjectSettings.globalize_path(PATH)])
	check_equal([inspected.get("kind"), inspected.get("notices")], ["backup", []], "the file")

	await _press_row("StartAfresh")
	await answer(true)
	await reach(&"bedroom")
	var fresh: Dictionary = {"saved": [], "nights": 0, "recordings": 0, "shake": 0.25}
	check_equal(_facts(), fresh, "a new player's files, with her settings")
	Settings.shake = 0.75
	fresh["shake"] = 0.75

	await _press_row("Restore")
	await _pick(PATH)
	var asked: String = (Question.current.get_node("%Text") as Label).text
	check("Nights played in it: %d." % hers["nights"] in asked, "it is described: " + asked)
	check_equal(ReplacedFiles.all()[0].nights(), hers["nights"], "the nights of the profile kept")
	await answer(true)
	await reach(&"bedroom")
	check_equal(_facts(), hers, "what is restored")

	await _open_page()
	(control("Kept").get_child(0) as DeedRow).control.grab_focus()
	await tap(KEY_ENTER)
	await answer(true)
	await reach(&"bedroom")
	check_equal(_facts(), fresh, "what the restore replaced")


func test_deleting_replaced_files_can_be_undone_until_she_leaves() -> void:
	await begin_party()
	game.replace_files(BackupFile.start_afresh, "All is new")
	var sets: int = ReplacedFiles.all().size()
	for is_undone: bool in [true, false]:
		await _open_page()
		(control("Kept").get_child(1) as DeedRow).control.grab_focus()
		await tap(KEY_ENTER)
		await answer(true)
		if is_undone:
			await tap(KEY_ENTER)
		game.cut_to(&"bedroom")
		check_equal(ReplacedFiles.all().size(), sets - int(not is_undone), "the sets that are kept")


func test_a_double_click_on_an_answer_does_not_reach_the_screen_behind() -> void:
	await launch([])
	await _press_row("StartAfresh")
	await answer(true)
	await reach(&"bedroom")
	var second: InputEventMouseButton = InputEventMouseButton.new()
	second.button_index = MOUSE_BUTTON_LEFT
	second.pressed = true
	second.double_click = true
	var centre: Vector2 = control("Plan").get_global_rect().get_center()
	second.position = centre * get_window().content_scale_factor
	harness.send(second)
	mouse(MOUSE_BUTTON_LEFT, false, second.position)
	await harness.frames(2)
	check(control("Start") != null, "the plan has not opened")
	await click("Plan")
	check(control("Go") != null, "a click of its own opens it")


func test_a_fresh_start_that_stops_half_way_opens_nothing_until_it_is_done() -> void:
	await begin_party()
	await finish()
	Storage.stand_down()
	# A folder is in the way of the night, as it moves out.
	var obstacle: String = "user://replaced/1/night.coven"
	DirAccess.make_dir_recursive_absolute(obstacle)
	var plan: String = '{"from": null, "to": 1, "have_moved_out": false}'
	FileAccess.open("user://swap.json", FileAccess.WRITE).store_string(plan)
	Storage.take_over()
	await launch([])
	await harness.frames(30)
	check(game.screen == null, "no screen is open")
	check("half way" in (game.get_node(^"%Handover/%Text") as Label).text, "the card says why")
	DirAccess.remove_absolute(obstacle)
	await reach(&"bedroom")
	check_equal(saved_fingerprints(), [], "the saved nights")
	check(FileAccess.file_exists(obstacle), "her night is kept")


func test_a_file_that_is_no_backup_is_refused_and_changes_nothing() -> void:
	await begin_party()
	await launch([])
	var before: Dictionary = stored_files()
	await _press_row("Restore")
	await _pick("user://night.coven")
	check(was_told("it is a saved night, not a backup"), "it is named: %s" % [Notices.pending()])
	check_equal(stored_files(), before, "her files")


func test_the_settings_and_the_pause_card_name_the_build() -> void:
	await begin_party()
	await tap(KEY_ESCAPE)
	var output: Array = []
	OS.execute("git", ["-C", ProjectSettings.globalize_path("res://"), "rev-parse", "HEAD"], output)
	var version: String = ProjectSettings.get_setting("application/config/version")
	var start_of_name: String = "%s (%s" % [version, str(output[0]).left(7)]
	check((control("Build") as Label).text.begins_with(start_of_name), "the pause card names it")
	await click("Settings")
	await reach(&"settings")
	check((control("Build") as Label).text.begins_with(start_of_name), "the settings name it")


func _facts() -> Dictionary:
	return {
		"saved": saved_fingerprints(),
		"nights": game.profile.measure("nights"),
		"recordings": game.recordings.list().size(),
		"shake": Settings.shake,
	}


func _open_page() -> void:
	if game.screen.screen_name != &"settings":
		game.cut_to(&"settings")
	((game.screen as SettingsScreen).pages.get_node(^"Files") as Control).show()
	await harness.frames(3)


func _press_row(row: String) -> void:
	await _open_page()
	(control(row) as DeedRow).control.grab_focus()
	await tap(KEY_ENTER)


func _pick(path: String) -> void:
	var dialog: FileDialog = Files.get_child(-1)
	dialog.hide()
	dialog.file_selected.emit(path)
	await harness.frames(2)
