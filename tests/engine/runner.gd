extends Node
## Runs every `test_` function of every `_test.gd` beside it, each against a fresh game.
## Arguments after `--` keep only the tests whose names hold one of them.

const FOLDER: String = "res://tests/engine/"


func _ready() -> void:
	var passed: int = 0
	var failed: int = 0
	for file: String in DirAccess.get_files_at(FOLDER):
		if not file.ends_with("_test.gd"):
			continue
		var suite: GDScript = load(FOLDER + file)
		for method: Dictionary in suite.get_script_method_list():
			if _is_wanted(method["name"]):
				var is_sound: bool = await _run(suite, method["name"])
				passed += int(is_sound)
				failed += int(not is_sound)
	# The audio thread lets go of stopped sounds a moment later; sooner, they would count as leaks.
	OS.delay_msec(300)
	await get_tree().process_frame
	print("%d passed, %d failed" % [passed, failed])
	get_tree().quit(int(failed > 0))


func _is_wanted(test: String) -> bool:
	var words: Array = OS.get_cmdline_user_args()
	var is_chosen: bool = (
		words.is_empty() or words.any(func(word: String) -> bool: return word in test)
	)
	var runs_here: bool = OS.has_feature("linux") or not test.begins_with("test_on_linux_")
	return test.begins_with("test_") and is_chosen and runs_here


func _run(suite: GDScript, test: String) -> bool:
	Trial.forget_nights()
	Notices.clear()
	var trial: Trial = suite.new()
	add_child(trial)
	await trial.call(test)
	var faults: PackedStringArray = trial.verdict()
	print("%s  %s" % ["ok    " if faults.is_empty() else "FAILED", test])
	for fault: String in faults:
		print("        ", fault)
	await trial.finish()
	trial.free()
	return faults.is_empty()
