class_name ModdingTrial
extends Trial
## A trial with a mod folder of its own, which starts empty.

## Only a hang takes this long.
const PATIENCE_MSEC: int = 120_000

var folder: String

## The folder lasts as long as this does.
var _scratch: DirAccess = DirAccess.create_temp("mod")


func _init() -> void:
	folder = _scratch.get_current_dir()


## Only the studio opens on a mod with nothing in it.
func launch_modded(arguments: PackedStringArray) -> void:
	if not "--screen=studio" in arguments and DirAccess.get_files_at(folder).is_empty():
		write("profile", "{}")
	await launch(arguments + PackedStringArray(["--config=" + folder, "--seed=7"]))


func write(file: String, text: String) -> void:
	var path: String = folder.path_join(file + ".json")
	DirAccess.make_dir_recursive_absolute(path.get_base_dir())
	var saved: FileAccess = FileAccess.open(path, FileAccess.WRITE)
	saved.store_string(text)
	saved.close()


func read(file: String) -> String:
	return FileAccess.get_file_as_string(folder.path_join(file + ".json"))


## Lets frames pass until the claim comes true, as it must.
func expect_soon(is_true: Callable, claim: String) -> void:
	var deadline: int = Time.get_ticks_msec() + PATIENCE_MSEC
	while not is_true.call() and Time.get_ticks_msec() < deadline:
		await harness.frames(1)
	check(is_true.call(), claim)
