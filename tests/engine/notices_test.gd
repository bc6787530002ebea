extends Trial
## The player is told of trouble with their files, and can hand files in and out.


func test_a_notice_shows_once_as_plain_text_and_goes_at_a_click() -> void:
	Notices.clear()
	Notices.tell("[b]moth[/b]")
	Notices.tell("[b]moth[/b]")
	await _frames(3)
	check_equal(Notices.pending(), ["[b]moth[/b]"], "what is showing")
	var notice: Notice = Notices.find_child("Notice", true, false)
	var click: InputEventMouseButton = InputEventMouseButton.new()
	click.button_index = MOUSE_BUTTON_LEFT
	click.position = notice.get_global_rect().get_center()
	for is_pressed: bool in [true, false]:
		click.pressed = is_pressed
		get_viewport().push_input(click, true)
	await _frames(2)
	check_equal(Notices.pending(), [], "what is showing after a click")


func test_a_notice_keeps_off_the_nights_wave() -> void:
	await start(["--seed=7"])
	Notices.tell("moth")
	await _frames(3)
	var notice: Notice = Notices.find_child("Notice", true, false)
	var wave: Control = game.screen.find_child("Wave", true, false)
	check(
		not notice.get_global_rect().intersects(wave.get_global_rect()), "the wave is not covered"
	)
	Notices.clear()


func test_a_reply_shows_at_once_and_goes_with_its_screen() -> void:
	await launch([])
	for warning: String in ["one", "two", "three"]:
		Notices.tell(warning)
	await _frames(3)
	Notices.reply("moth")
	Notices.reply("owl")
	check_equal(Notices.pending(), ["one", "two", "owl", "three"], "the notices, in turn")
	await game.visit(&"bestiary")
	check_equal(Notices.pending(), ["one", "two", "three"], "what follows her")
	Notices.reply("owl")
	await game.back()
	check_equal(Notices.pending(), ["one", "two", "three"], "what follows her back")


func test_notices_move_off_each_other_and_off_a_button_that_comes() -> void:
	await launch([])
	Notices.tell("moth")
	Notices.offer("owl", "Hoot", func() -> void: pass)
	await _frames(4)
	var button: Button = Button.new()
	game.screen.add_child(button)
	button.size = Vector2(game.screen.size.x, 40.0)
	await get_tree().create_timer(NoticeRoom.SECONDS_BETWEEN_LOOKS + 0.1).timeout
	check_equal(Misfits.new(Notices).all(), [], "what does not fit")
	check_equal(Notices.pending().size(), 2, "the count of notices")
	for notice: Notice in Notices.get_node(^"%Shown").get_children():
		check(not notice.get_global_rect().intersects(button.get_global_rect()), "it is clear")


func test_a_file_that_is_offered_can_be_asked_for() -> void:
	var path: String = OS.get_user_data_dir().path_join("offered.coven")
	var bytes: PackedByteArray = "moth".to_utf8_buffer()
	_pick.call_deferred(path)
	check(await Files.offer("night.coven", bytes), "it is saved")
	_pick.call_deferred(path)
	check_equal(await Files.ask("coven"), bytes, "the bytes read back")
	_pick.call_deferred("")
	check_equal(await Files.ask("coven"), PackedByteArray(), "the bytes after cancelling")
	DirAccess.remove_absolute(path)
	await _frames(1)


func test_a_file_for_an_android_address_is_written_to_that_address_alone() -> void:
	Notices.clear()
	var file: OutgoingFile = OutgoingFile.at("content://downloads/document/7")
	check(file is OutgoingFile.AtAddress, "it takes no draft beside the address")
	var path: String = OS.get_user_data_dir().path_join("document")
	file = OutgoingFile.AtAddress.new(path)
	check(file.append("moth".to_utf8_buffer()) and file.finish(), "it is written")
	check_equal(FileAccess.get_file_as_string(path), "moth", "what is at the address")
	DirAccess.remove_absolute(path)


func _pick(path: String) -> void:
	var dialog: FileDialog = Files.get_child(-1)
	dialog.hide()
	if path.is_empty():
		dialog.canceled.emit()
	else:
		dialog.file_selected.emit(path)


func _frames(count: int) -> void:
	for _frame: int in count:
		await get_tree().process_frame
