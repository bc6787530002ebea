extends SceneTree
## Loads every script, scene and shader in the project, so that Godot logs what is wrong with
## any of them, untyped declarations included.

## Loaded first and kept, as in the game: scripts that preload each other's scenes need that order.
var _main_scene: PackedScene


func _initialize() -> void:
	_main_scene = load(ProjectSettings.get_setting("application/run/main_scene"))
	_load_folder("res://")
	quit()


func _load_folder(folder: String) -> void:
	if FileAccess.file_exists(folder.path_join(".gdignore")):
		return
	for file: String in DirAccess.get_files_at(folder):
		if file.get_extension() in ["gd", "gdshader", "tscn"]:
			load(folder.path_join(file))
	for inner: String in DirAccess.get_directories_at(folder):
		if not inner.begins_with("."):
			_load_folder(folder.path_join(inner))
