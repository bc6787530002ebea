class_name Trial
extends Devices
## One test of the real game, which it drives through the harness with real input events.

const GAME: PackedScene = preload("res://godot/app/game.tscn")

var game: Game

var _checks: int = 0
var _faults: PackedStringArray = []


## Makes her a new player behind the game's back, so that no test depends on those before it.
static func forget_files() -> void:
	for file: String in stored_files():
		DirAccess.remove_absolute("user://" + file)


## Removes every saved night behind the game's back.
static func forget_nights() -> void:
	Storage.finish()
	for file: String in stored_files():
		if file.begins_with("night") or file.begins_with("old-nights/"):
			DirAccess.remove_absolute("user://" + file)


## The digest of each of the player's files, by name, once all has been written.
static func stored_files(folder: String = "") -> Dictionary[String, String]:
	Storage.finish()
	var digests: Dictionary[String, String] = {}
	for file: String in DirAccess.get_files_at("user://" + folder):
		if ".coven" in file:
			digests[folder + file] = FileAccess.get_md5("user://" + folder + file)
	for inner: String in DirAccess.get_directories_at("user://" + folder):
		digests.merge(stored_files(folder + inner + "/"))
	return digests


## Starts the game in a new night with none saved, unless the arguments name another screen.
func start(arguments: PackedStringArray) -> void:
	await finish()
	forget_nights()
	await launch(PackedStringArray(["--screen=night"]) + arguments)


## Starts the game as a player would with those switches.
func launch(arguments: PackedStringArray) -> void:
	await finish()
	game = GAME.instantiate()
	game.switches = Switches.from_arguments(arguments + PackedStringArray(["--dev"]))
	game.pauses_without_focus = false
	add_child(game)
	harness = Harness.of(game)
	await harness.until_ready()


func finish() -> void:
	for code: Key in KEYS:
		if Input.is_physical_key_pressed(code):
			key(code, false)
	Input.flush_buffered_events()
	Settings.reset()
	Device.last_used = Device.Kind.KEYS
	PadLayout.pretended.clear()
	Device.look_for_pads()
	if game != null:
		game.free()
		await get_tree().process_frame
	# Or the settings would be written in the middle of the next test.
	StoredFiles.store_all()


## Waits for the fade to that screen, which must come within a second.
func reach(screen_name: StringName) -> void:
	for _frame: int in 120:
		if game.screen and game.screen.screen_name == screen_name:
			break
		await harness.frames(1)
	await harness.frames(2)
	check_equal(game.screen.screen_name, screen_name, "the screen")


## Waits for a question, and answers it by the mouse.
func answer(is_yes: bool) -> void:
	for _frame: int in 120:
		if not harness.state().get("asking", false):
			await harness.frames(1)
	check(harness.state().get("asking", false), "she is asked")
	if is_instance_valid(Question.current):
		await harness.frames(1)
		var button: Button = Question.current.yes if is_yes else Question.current.no
		await click_at(button.get_global_rect().get_center())


## A test that reads the date twice waits out the last minute of the UTC day.
func keep_clear_of_midnight() -> void:
	while int(Time.get_unix_time_from_system()) % 86400 > 86400 - 60:
		OS.delay_msec(100)
		await get_tree().process_frame


func check(is_true: bool, claim: String) -> void:
	_checks += 1
	if not is_true:
		_faults.append("expected that " + claim)


func check_equal(found: Variant, expected: Variant, what: String) -> void:
	check(found == expected, "%s is %s, but it is %s" % [what, expected, found])


func verdict() -> PackedStringArray:
	return _faults if _checks > 0 else PackedStringArray(["it checked nothing"])


func seat() -> Seat:
	return game.night_screen.seat


## A node of the screen by its unique name, which in a night may be that of the first pane.
func unique(node_name: String) -> Node:
	var is_in_a_pane: bool = game.night_screen and not game.screen.has_node("%" + node_name)
	return (game.night_screen.pane if is_in_a_pane else game.screen).get_node("%" + node_name)


## Plays one step with those controls, which are then held.
func play_step(stick: Vector2, buttons: int = 0) -> void:
	seat().hold(stick, Vector2.DOWN, buttons)
	seat().night().frame(1.0 / 60.0)


## What the sigil button would do, as one of `SigilPrompt`'s constants; or null.
func sigil_action() -> Variant:
	var prompt: SigilPrompt = seat().figures().prompt
	if prompt:
		return prompt.action
	return null


func chosen(choices: NightChoices) -> Array:
	return [choices.spell(), choices.difficulty(), choices.heat()]


func witch() -> Dictionary:
	return harness.state()["witch"]


func nearby() -> Array:
	return harness.state()["nearby"]


func place_of(thing: Dictionary) -> Vector2:
	return Vector2(thing["place"][0], thing["place"][1])


## The JSON that the `coven` program prints for those arguments.
func coven(arguments: PackedStringArray) -> Dictionary:
	var output: Array = []
	var status: int = OS.execute(
		OS.get_environment("COVEN"), arguments + PackedStringArray(["--json"]), output, true
	)
	check_equal(status, 0, "the status of coven %s (%s)" % [" ".join(arguments), output])
	return JSON.parse_string(output[0]) if status == 0 else {}
