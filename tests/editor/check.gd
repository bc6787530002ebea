@tool
extends Node
## Opens every scene and every lab in the real editor, presses Play, and quits.
##
## The studio's plug-in adds it to an editor started with `-- --check`. `--out=DIR` takes a picture
## of each, and any other word keeps only the scenes whose paths hold it, or with `labs`, those.

const FRAMES_TO_OPEN: int = 4
const PATIENCE_MSEC: int = 120_000
const RUN_ARGUMENTS: String = "editor/run/main_run_args"
const PLAY_SECONDS: float = 8.0

var _passed: int = 0
var _failed: int = 0
var _out: String = ""
var _words: Array[String] = []


func _ready() -> void:
	for argument: String in OS.get_cmdline_user_args():
		if argument.begins_with("--out="):
			_out = argument.trim_prefix("--out=")
		elif argument != "--check":
			_words.append(argument)
	_run.call_deferred()


func _run() -> void:
	await _frames(FRAMES_TO_OPEN)
	await _until(func() -> bool: return not EditorInterface.get_resource_filesystem().is_scanning())
	await get_tree().create_timer(2.0).timeout
	for path: String in _scenes_in("res://godot"):
		if _is_wanted(path):
			await _open(path)
	if _is_wanted("labs"):
		await _visit_the_studio()
	await _press_play()
	print("%d passed, %d failed" % [_passed, _failed])
	var editor: Node = EditorInterface.get_base_control().get_parent()
	editor.notification.call_deferred(NOTIFICATION_WM_CLOSE_REQUEST)


func _is_wanted(title: String) -> bool:
	return _words.is_empty() or _words.any(func(word: String) -> bool: return word in title)


func _scenes_in(folder: String) -> PackedStringArray:
	var scenes: PackedStringArray = []
	for file: String in DirAccess.get_files_at(folder):
		if file.get_extension() == "tscn":
			scenes.append(folder.path_join(file))
	for inner: String in DirAccess.get_directories_at(folder):
		scenes.append_array(_scenes_in(folder.path_join(inner)))
	return scenes


func _open(path: String) -> void:
	EditorInterface.open_scene_from_path(path)
	EditorInterface.set_main_screen_editor("2D")
	await _frames(FRAMES_TO_OPEN)
	var scene: Node = EditorInterface.get_edited_scene_root()
	var is_open: bool = scene != null and scene.scene_file_path == path
	_check(is_open and await _until(_has_its_pictures.bind(scene)), path)
	var lost: PackedStringArray = _lists_lost_from(scene) if is_open else PackedStringArray()
	if not lost.is_empty():
		_check(false, "%s keeps %s" % [path, ", ".join(lost)])
	await _photograph(path.get_file().get_basename())
	EditorInterface.close_scene()


## Whether every preview shows something, and every world has a preview.
func _has_its_pictures(scene: Node) -> bool:
	for node: Node in [scene] + scene.find_children("*", "Control", true, false):
		var is_edited: bool = node == scene or node.owner == scene
		if is_edited and node is World and not node.has_node(^"EditorPreview"):
			return false
		var is_preview: bool = node is Preview or node is ForestPreview
		if is_preview and (node as Control).is_visible_in_tree() and not node.call(&"has_picture"):
			return false
	return true


## The editor silently drops a packed array whose script's default is written as `[]`.
## Saving the scene, or exporting the game, then loses it.
func _lists_lost_from(scene: Node) -> PackedStringArray:
	var lost: PackedStringArray = []
	var saved: SceneState = (load(scene.scene_file_path) as PackedScene).get_state()
	for index: int in saved.get_node_count():
		var node: Node = scene.get_node(saved.get_node_path(index))
		for property: int in saved.get_node_property_count(index):
			var key: StringName = saved.get_node_property_name(index, property)
			var value: Variant = saved.get_node_property_value(index, property)
			var is_packed: bool = typeof(value) >= TYPE_PACKED_BYTE_ARRAY
			if is_packed and var_to_str(node.get(key)) != var_to_str(value):
				lost.append("%s.%s" % [node.name, key])
	return lost


func _visit_the_studio() -> void:
	EditorInterface.set_main_screen_editor("Studio")
	var studio: Studio = EditorInterface.get_editor_main_screen().get_node(^"Studio")
	for lab: Lab in studio.labs.get_children():
		lab.show()
		var is_sound: bool = await _until(lab.is_settled) and studio.workshop.trouble().is_empty()
		_check(is_sound, "the studio's %s tab" % lab.name)
		await _photograph("studio-" + lab.name.to_lower())
	EditorInterface.set_main_screen_editor("2D")


func _press_play() -> void:
	var usual: String = ProjectSettings.get_setting(RUN_ARGUMENTS)
	# A machine that runs tests may have no sound card.
	ProjectSettings.set_setting(RUN_ARGUMENTS, "--audio-driver Dummy")
	await _frames(FRAMES_TO_OPEN)
	EditorInterface.play_main_scene()
	ProjectSettings.set_setting(RUN_ARGUMENTS, usual)
	await get_tree().create_timer(PLAY_SECONDS).timeout
	_check(EditorInterface.is_playing_scene(), "the Play button")
	await _photograph("play")
	EditorInterface.stop_playing_scene()
	await _frames(FRAMES_TO_OPEN)


func _check(is_sound: bool, what: String) -> void:
	print("%s  %s" % ["ok    " if is_sound else "FAILED", what])
	_passed += int(is_sound)
	_failed += int(not is_sound)


func _photograph(title: String) -> void:
	if _out:
		await _frames(FRAMES_TO_OPEN)
		RenderingServer.force_draw()
		get_viewport().get_texture().get_image().save_png(_out.path_join(title + ".png"))


func _until(is_done: Callable) -> bool:
	var deadline: int = Time.get_ticks_msec() + PATIENCE_MSEC
	while not is_done.call() and Time.get_ticks_msec() < deadline:
		await get_tree().process_frame
	return is_done.call()


func _frames(count: int) -> void:
	for _frame: int in count:
		await get_tree().process_frame
