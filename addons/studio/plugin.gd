@tool
extends EditorPlugin
## Adds the studio beside 2D and 3D, and fills each `World` of an open scene with a forest.

const STUDIO: String = "res://godot/studio/studio.tscn"
const WORLD: String = "res://godot/night/world/world.tscn"
const PREVIEW: String = "res://godot/studio/previews/forest_preview.gd"
const CHECK: String = "res://tests/editor/check.gd"
const PREVIEW_NAME: String = "EditorPreview"

## Made when it is first asked for, so that it costs nothing until then.
var _studio: Control


func _enter_tree() -> void:
	scene_changed.connect(_preview_worlds)
	if "--check" in OS.get_cmdline_user_args():
		add_child((load(CHECK) as GDScript).new())


func _exit_tree() -> void:
	if _studio != null:
		_studio.free()


func _has_main_screen() -> bool:
	return true


func _get_plugin_name() -> String:
	return "Studio"


func _get_plugin_icon() -> Texture2D:
	return EditorInterface.get_editor_theme().get_icon(&"CanvasItem", &"EditorIcons")


func _make_visible(is_shown: bool) -> void:
	if is_shown and _studio == null:
		_studio = (load(STUDIO) as PackedScene).instantiate()
		_studio.theme = null
		_studio.hide()
		EditorInterface.get_editor_main_screen().add_child(_studio)
	if _studio != null and _studio.visible != is_shown:
		_studio.visible = is_shown
		# The labs need the width, and have no use for the docks.
		EditorInterface.distraction_free_mode = is_shown


func _get_unsaved_status(for_scene: String) -> String:
	return "Save the studio's changes?" if for_scene.is_empty() and _has_changes() else ""


## The editor calls this on saving, and before it runs the game.
func _save_external_data() -> void:
	if _has_changes() and not _studio.workshop.save():
		push_error(_studio.workshop.refusal)


func _has_changes() -> bool:
	return _studio != null and not _studio.workshop.draft.changes().is_empty()


## A preview has no owner, so it is never saved with the scene.
func _preview_worlds(root: Node) -> void:
	if root == null:
		return
	for node: Node in [root] + root.find_children("*", "Control"):
		if node.scene_file_path == WORLD and not node.has_node(PREVIEW_NAME):
			var preview: Control = (load(PREVIEW) as GDScript).new()
			preview.name = PREVIEW_NAME
			preview.model = node
			preview.area = preview.HOME
			preview.set_anchors_preset(Control.PRESET_FULL_RECT)
			node.add_child(preview)
