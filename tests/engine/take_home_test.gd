extends Trial
## The set that a night has played is saved as a WAV file, a share of each frame.

const TAKE_HOME: PackedScene = preload("res://godot/home/morning/take_home.tscn")
const PATH: String = "user://my set.wav"


func _exit_tree() -> void:
	DirAccess.remove_absolute(PATH)


func test_take_home_writes_the_set_that_was_played() -> void:
	await _begin_saving(600)
	for _frame: int in 600:
		if get_tree().has_group(SetSaver.GROUP):
			await get_tree().process_frame
	var wav: AudioStreamWAV = AudioStreamWAV.load_from_file(PATH)
	check(wav.stereo and wav.mix_rate == 44100, "it is in stereo at 44.1 kHz")
	check_equal(roundi(wav.get_length()), 14, "the length of ten seconds and a fade")
	var samples: PackedByteArray = wav.data
	var peak: int = 0
	for offset: int in range(0, samples.size(), 200):
		peak = maxi(peak, samples.decode_s16(offset))
	check(peak > 2000, "it holds music, not a peak of %d" % peak)
	check_equal(samples.decode_s16(samples.size() - 2), 0, "its last sample")


func test_take_home_can_be_cancelled_and_spares_the_file_that_was_there() -> void:
	FileAccess.open(PATH, FileAccess.WRITE).store_string("last night's")
	var button: TakeHome = await _begin_saving(60 * 120)
	await harness.frames(2)
	check("%" in button.text, "it shows how far it is, not %s" % button.text)
	button.grab_focus()
	await tap(KEY_ENTER)
	check(not get_tree().has_group(SetSaver.GROUP), "it has stopped")
	check_equal(FileAccess.get_file_as_string(PATH), "last night's", "the file")
	var folder: DirAccess = DirAccess.open("user://")
	folder.include_hidden = true
	check(not ".draft" in "".join(folder.get_files()), "no draft is left")


func _begin_saving(steps: int) -> TakeHome:
	await start(["--seed=7", "--bot=idle"])
	harness.advance(steps)
	await harness.frames(1)
	var button: TakeHome = TAKE_HOME.instantiate()
	button.night = game.night_screen.night
	add_child(button)
	button.grab_focus()
	await tap(KEY_ENTER)
	var dialog: FileDialog = Files.get_child(-1)
	dialog.file_selected.emit(PATH)
	return button
