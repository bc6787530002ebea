class_name ShelfTrial
extends MenuTrial
## A trial of the shelf's games, which draws nothing, and starts from a user folder of its choosing.

const MOST_FRAMES: int = 900
const RUN_FILE: String = "user://causeway-run.coven"
const FILES: PackedStringArray = ["causeway", "shelf", "pawn-levels", "profile"]

var annals: CausewayAnnals:
	get:
		return CausewayAnnals.of(game.shelf)
var progress: BoardProgress:
	get:
		return BoardProgress.of(game.shelf)


## No daily may turn in the middle of a test.
func _enter_tree() -> void:
	ShelfStaging.stop_the_clock()


func _exit_tree() -> void:
	Shelves.clock = Time.get_unix_time_from_system


## Starts as a new player, but for `files`: the path of each fixture, by the name to store it as.
func open_afresh(
	screen_name: String, switches: PackedStringArray = [], files: Dictionary = {}
) -> void:
	await finish()
	for file: String in stored():
		DirAccess.remove_absolute("user://" + file)
	for file: String in files:
		var bytes: PackedByteArray = FileAccess.get_file_as_bytes(files[file])
		FileAccess.open("user://" + file, FileAccess.WRITE).store_buffer(bytes)
	await reopen(screen_name, switches)


## Frees the game with no warning to its screen, as a kill or a reload would, and starts it again.
func reopen(screen_name: String, switches: PackedStringArray = []) -> void:
	await launch(switches + PackedStringArray(["--screen=" + screen_name, "--seed=7"]))
	await harness.frames(2)


## The bytes of each of those games' files, and of the profile's, by name.
func stored() -> Dictionary:
	Storage.finish()
	var files: Dictionary = {}
	for file: String in DirAccess.get_files_at("user://"):
		if Array(FILES).any(file.begins_with):
			files[file] = FileAccess.get_file_as_bytes("user://" + file)
	return files


func is_stored(path: String) -> bool:
	return path.get_file() in stored()


func until(is_so: Callable) -> void:
	for _frame: int in MOST_FRAMES:
		if is_so.call():
			return
		await harness.frames(1)
	check(false, "the wait ends, on %s with %s" % [game.screen.screen_name, facts()])


func facts() -> Dictionary:
	return harness.state()


func is_asked() -> bool:
	return is_instance_valid(Question.current)


## From Causeway's title, by the button `way`, as far as the first move.
func set_out(way: String, picks: Array[String] = []) -> void:
	await plan(way, picks)
	await take_the_curse()


func plan(way: String, picks: Array[String] = []) -> void:
	await click(way)
	await reach(&"causeway-setup")
	for pick: String in picks:
		await click(pick)
	await click("Start")


func take_the_curse() -> void:
	await reach(&"causeway")
	await until(func() -> bool: return facts().get("dialog", {}) != {})
	await tap(KEY_ENTER)


func give_up() -> void:
	if not facts()["paused"]:
		await tap(KEY_P)
	await click("GiveUp")
	await answer(true)
	await reach_the_end()


func reach_the_end() -> void:
	await reach(&"causeway-end")
	await get_tree().create_timer(CausewayEnd.SECONDS_OF_DEAFNESS).timeout


func played_run() -> CausewayRun:
	return (game.screen as CausewayPlay).run


func run_state() -> Array:
	var run: CausewayRun = played_run()
	var rest: Array = ScreenProbe.plain([run.piece(), run.tiles(), run.tick(), run.lesson(0)])
	return [CausewayPlayProbe.hero_of(run), CausewayPlayProbe.dialog_of(run)] + rest


## What must be done for the prize of the game that has that screen; empty once it is hers.
func lock_on_prize_of(screen_name: StringName) -> String:
	return game.profile.lock_on(Shelves.owner_of(screen_name).prize)
