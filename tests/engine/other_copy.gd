class_name OtherCopy
extends NightTrial
## Another copy of the game, in a process of its own, which `copies_test.gd` starts.

const SCENE: String = "res://tests/engine/other_copy.tscn"
## It ends by itself, should the test that started it not end it.
const LONGEST_LIFE_SECONDS: float = 300.0


## What starts one with no window, to play the part named.
static func arguments(part: String) -> PackedStringArray:
	var project: String = ProjectSettings.globalize_path("res://")
	return ["--headless", "--max-fps", "60", "--path", project, SCENE, "--", part]


## The two processes talk through files.
static func say(subject: String, text: String) -> void:
	FileAccess.open("user://said", FileAccess.WRITE).store_string(text)
	DirAccess.rename_absolute("user://said", "user://" + subject)


static func hear(subject: String, tree: SceneTree) -> String:
	var until: float = Time.get_ticks_msec() + LONGEST_LIFE_SECONDS * 1000.0
	while not FileAccess.file_exists("user://" + subject) and Time.get_ticks_msec() < until:
		OS.delay_msec(10)
		await tree.process_frame
	var text: String = FileAccess.get_file_as_string("user://" + subject)
	DirAccess.remove_absolute("user://" + subject)
	return text


func _ready() -> void:
	get_tree().create_timer(LONGEST_LIFE_SECONDS).timeout.connect(get_tree().quit.bind(1))
	await call(OS.get_cmdline_user_args()[0])


func take_turns() -> void:
	await begin_party()
	Settings.set_process(false)
	Settings.shake = 0.25
	game.screen.get_node(^"%Keeper").set_process(false)
	harness.advance(100)
	Storage.finish()
	say("played", harness.state()["fingerprint"])
	await hear("come back", get_tree())
	await tap(KEY_ENTER)
	while game.screen == null:
		await harness.frames(1)
	say("came back", saved_fingerprints()[0])


func play_read_only() -> void:
	await launch(["--screen=night", "--seed=7"])
	var is_warned: bool = was_told("coven-rush cannot be written")
	await leave_decks()
	var played: String = harness.state()["fingerprint"]
	await go_to_bed()
	Storage.finish()
	await harness.frames(2)
	var facts: Dictionary = {
		"told": is_warned and was_told("cannot be saved"),
		"morning": (control("Status") as Label).text,
		"continues": saved_fingerprints() == [played],
		"backs_up": BackupFile.make().bytes.size() > 10_000,
	}
	game.cut_to(&"bedroom")
	facts["bedroom"] = (control("Unsaved") as Label).text
	print("facts ", JSON.stringify(facts))
	game.quit()
