extends NightTrial
## The photo mode, by every device.

var _pictures: DirAccess = DirAccess.create_temp("pictures")


func _enter_tree() -> void:
	super()
	Album.pretended_pictures = _pictures.get_current_dir()


func test_photo_mode_leaves_the_night_and_its_picture_as_they_were() -> void:
	await start(["--seed=7"])
	await fly(Vector2.RIGHT, 120)
	# In full flight, and half way through a zoom.
	await tap(KEY_EQUAL)
	await tap(KEY_ESCAPE)
	key(KEY_D, false)
	control("Photo").grab_focus()
	var before: Array = _standing()
	for attempt: int in 2:
		await tap(KEY_ENTER)
		check(_photo().visible and not _part("Card").visible, "it takes the card's place")
		var middle: Vector2 = _middle()
		for is_pressed: bool in [true, false]:
			key(KEY_W, is_pressed)
			await harness.frames(2)
		check(_middle().y < middle.y - 0.5, "W moves the camera north")
		await tap(KEY_KP_ADD)
		await tap(KEY_TAB)
		check(not _part("Map").visible, "the map stays shut")
		await tap([KEY_ESCAPE, KEY_P][attempt])
		check_equal(_standing(), before, "the night, the camera and the card")


func test_photo_mode_opens_by_pad_aloft_and_goes_back_to_play() -> void:
	await begin_party()
	harness.hold(false)
	await press(JOY_BUTTON_Y)
	await advance(90)
	await press(JOY_BUTTON_DPAD_RIGHT)
	var state: Dictionary = harness.state()
	check(state["photo"] and not _part("Hud").visible, "the HUD has gone")
	var middle: Vector2 = _middle()
	await tilt(JOY_AXIS_LEFT_X, 1.0)
	await tilt(JOY_AXIS_LEFT_X, 0.0)
	check(_middle().x > middle.x + 0.5, "the stick moves the camera east")
	check_equal(_world().view.risen(), 1.0, "the camera's height")
	var pixel_size: int = _world().still.pixel_size
	await press(JOY_BUTTON_DPAD_UP)
	check_equal(_world().still.pixel_size, pixel_size + 1, "the zoom")
	for button: JoyButton in [JOY_BUTTON_Y, JOY_BUTTON_X, JOY_BUTTON_A]:
		await press(button)
	check_equal(_photos().size(), 1, "the number of photos")
	check_equal(harness.state()["fingerprint"], state["fingerprint"], "the night")
	await press(JOY_BUTTON_B)
	check(_part("Hud").visible and harness.state()["steps"] > state["steps"], "she plays on")
	check_equal(witch()["risen"], 1.0, "her height, though Y was pressed meanwhile")


func test_photo_mode_is_worked_by_fingers_and_outlasts_a_turned_phone() -> void:
	await begin_party()
	await tap(KEY_ESCAPE)
	await _touch("Photo")
	var middle: Vector2 = _middle()
	var pixel_size: int = _world().still.pixel_size
	finger(0, true, Vector2(600.0, 300.0))
	await slide(0, Vector2(600.0, 300.0), Vector2(500.0, 300.0))
	check(_middle().x > middle.x + 1.0, "a drag to the left looks east")
	finger(1, true, Vector2(600.0, 300.0))
	await slide(1, Vector2(600.0, 300.0), Vector2(650.0, 300.0))
	check_equal(_world().still.pixel_size, pixel_size + 1, "the zoom after a pinch")
	for index: int in 2:
		finger(index, false, Vector2(600.0, 300.0))
	var size: Vector2i = get_window().size
	get_window().size = Vector2i(390, 780)
	await harness.frames(4)
	await _touch("Save")
	check_equal(Image.load_from_file(_photos()[0]).get_size(), Vector2i(390, 780), "its size")
	await _touch("Back")
	check(_part("Card").visible, "the card is back")
	get_window().size = size


func test_photo_mode_stops_a_recording_and_lets_it_play_on() -> void:
	await begin_party()
	await advance(600)
	var playback: Playback = Playback.of_night(game.night_screen.night, game.content)
	game.cut_to(&"viewer", Viewer.arguments(playback))
	playback.load_for(60.0)
	await harness.frames(2)
	await click("TakePhoto")
	var stopped: float = playback.now()
	await tap(KEY_ENTER)
	check_equal([_photos().size(), playback.now()], [1, stopped], "the photos, and the moment")
	await tap(KEY_ESCAPE)
	check(_part("Controls").visible and playback.now() > stopped, "it plays on")
	await tap(KEY_P)
	check(_photo().visible, "the key opens it too")


func test_photos_are_the_world_alone_in_hard_pixels_and_never_overwrite() -> void:
	await begin_party()
	await tap(KEY_P)
	Notices.tell("Nothing of this is in the photo.")
	await tap(KEY_EQUAL)
	for _press: int in 2:
		await click("Save")
	check_equal(_photos().size(), 2, "the number of photos")
	check(_photos()[1] in (control("Saved") as Label).text, "she is told where it is")
	var photo: Image = Image.load_from_file(_photos()[0])
	check(_share_off_the_grid(photo, _world().still.pixel_size) < 0.001, "its pixels are hard")
	Notices.clear()
	_photo().modulate.a = 0.0
	var bare: Image = await harness.picture()
	bare.convert(photo.get_format())
	check(photo.compute_image_metrics(bare, false)["max"] <= 1.0, "it is the bare world")

	var taken: String = Album.free_path(Album.folder(), "noon")
	FileAccess.open(taken, FileAccess.WRITE).close()
	Album.next_name("one")
	check(Album.free_path(Album.folder(), "noon") != taken, "a name on the disk is passed over")
	var names: Array = ["two", "two"].map(Album.next_name)
	check_equal(names, ["coven-rush-two.png", "coven-rush-two_2.png"], "downloads in one second")


func test_photos_that_cannot_be_saved_say_why() -> void:
	await begin_party()
	await tap(KEY_P)
	FileAccess.open(Album.folder(), FileAccess.WRITE).close()
	await tap(KEY_ENTER)
	check(was_told(".png cannot be written: ") and was_told("os error"), "the cause is given")
	check(not (_photo().get_node(^"%Saved") as Control).visible, "it is not called saved")
	DirAccess.remove_absolute(Album.folder())
	await tap(KEY_ENTER)
	check_equal(_photos().size(), 1, "the number of photos once the way is clear")


func _photo() -> PhotoMode:
	return _part("Photo")


func _world() -> World:
	return _part("World")


func _part(part_name: String) -> Control:
	return unique(part_name)


func _middle() -> Vector2:
	return _world().place_at(_world().size / 2.0, 0.0)


func _standing() -> Array:
	var state: Dictionary = harness.state()
	var picture: Control = _world().get_node(^"%Picture")
	var camera: Array = [_middle().snappedf(0.001), picture.get_transform(), picture.size]
	return camera + [state["fingerprint"], state["paused"], state["focus"], state["photo"]]


func _photos() -> Array:
	var files: Array = DirAccess.get_files_at(Album.folder())
	return files.map(Album.folder().path_join)


func _touch(control_name: String) -> void:
	var point: Vector2 = control(control_name).get_global_rect().get_center()
	for is_pressed: bool in [true, false]:
		finger(0, is_pressed, point * get_window().content_scale_factor)
	await harness.frames(2)


## Of the sharp changes along some rows, the share that are not between two art pixels.
func _share_off_the_grid(photo: Image, pixel_size: int) -> float:
	var changes: Array[float] = []
	changes.resize(pixel_size)
	for y: int in range(2, photo.get_height(), 50):
		for x: int in range(1, photo.get_width()):
			changes[x % pixel_size] += float(
				absf(photo.get_pixel(x, y).v - photo.get_pixel(x - 1, y).v) > 0.04
			)
	var all: float = changes.reduce(func(sum: float, more: float) -> float: return sum + more)
	return 1.0 - changes.max() / all
