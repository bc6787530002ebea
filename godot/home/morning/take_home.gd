class_name TakeHome
extends Button
## Saves a night's set as a WAV file. While one is being saved it shows how far, and cancels.

## Set before it is pressed.
var night: Night

@onready var _progress: ProgressBar = %Progress


func _process(_delta: float) -> void:
	var saver: SetSaver = _saver()
	_progress.visible = saver != null
	if saver == null:
		text = tr("Take the set home")
		return
	if is_visible_in_tree():
		saver.watcher = self
	_progress.value = saver.set_file.progress()
	text = tr("Saving %d%% - cancel") % floori(_progress.value * 100.0)


func _pressed() -> void:
	if _saver() != null:
		_saver().cancel()
	else:
		_begin(SetFile.of(night), get_tree().root)


func _get_tooltip(_at: Vector2) -> String:
	if night == null:
		return ""
	var set_file: SetFile = SetFile.of(night)
	var minutes: int = ceili(set_file.seconds() / 60.0)
	var megabytes: int = ceili(set_file.bytes() / 1e6)
	return tr("Tonight's music as a WAV file: {minutes} min, {megabytes} MB").format(
		{"minutes": minutes, "megabytes": megabytes}
	)


static func _begin(set_file: SetFile, parent: Node) -> void:
	var file: OutgoingFile = await Files.offer_in_pieces(set_file.name)
	if file != null:
		parent.add_child(SetSaver.new(set_file, file))


func _saver() -> SetSaver:
	return get_tree().get_first_node_in_group(SetSaver.GROUP)
