extends Node
## Runs every `test_` function of every `_test.gd` beside it, each against a fresh game. Nothing is
## drawn unless a test asks, since a software renderer takes most of a frame.
##
## Arguments after `--` keep only the tests whose names hold one of them. `--shard=2/3` keeps the
## second of every three, for one of several processes.

const FOLDER: String = "res://tests/engine/"
const SHARD: String = "--shard="

var _words: Array[String] = []
var _shard: int = 1
var _shards: int = 1
var _tests_seen: int = 0


func _ready() -> void:
	_read_arguments()
	var passed: int = 0
	var failed: int = 0
	for file: String in DirAccess.get_files_at(FOLDER):
		if not file.ends_with("_test.gd"):
			continue
		var suite: GDScript = load(FOLDER + file)
		for method: Dictionary in suite.get_script_method_list():
			if _is_wanted(method["name"]) and _is_this_shards_turn():
				var is_sound: bool = await _run(suite, method["name"])
				passed += int(is_sound)
				failed += int(not is_sound)
	# The audio thread lets go of stopped sounds a moment later; sooner, they would count as leaks.
	OS.delay_msec(300)
	await get_tree().process_frame
	print("%d passed, %d failed" % [passed, failed])
	get_tree().quit(int(failed > 0))


func _read_arguments() -> void:
	for word: String in OS.get_cmdline_user_args():
		if word.begins_with(SHARD):
			_shard = word.get_slice("/", 0).trim_prefix(SHARD).to_int()
			_shards = word.get_slice("/", 1).to_int()
		else:
			_words.append(word)


func _is_wanted(test: String) -> bool:
	var is_chosen: bool = _words.is_empty() or _words.any(test.contains)
	var runs_here: bool = OS.has_feature("linux") or not test.begins_with("test_on_linux_")
	return test.begins_with("test_") and is_chosen and runs_here


func _is_this_shards_turn() -> bool:
	_tests_seen += 1
	return _tests_seen % _shards == _shard % _shards


func _run(suite: GDScript, test: String) -> bool:
	var began_msec: int = Time.get_ticks_msec()
	Trial.forget_files()
	Notices.clear()
	RenderingServer.render_loop_enabled = false
	var trial: Trial = suite.new()
	add_child(trial)
	await trial.call(test)
	var faults: PackedStringArray = trial.verdict()
	var seconds: float = (Time.get_ticks_msec() - began_msec) / 1000.0
	var verdict: String = "%s %5.1f s  %s" % ["FAILED" if faults else "ok    ", seconds, test]
	print("\n        ".join(PackedStringArray([verdict]) + faults))
	await trial.finish()
	trial.free()
	return faults.is_empty()
