class_name SetSaver
extends Node
## Writes a set to a file, a share of each frame. It outlives the screen that began it.

const GROUP: StringName = &"set_saver"
## Microseconds of each frame: while the player waits for it, and while something is being played.
const WATCHED_SHARE: int = 25_000
const UNWATCHED_SHARE: int = 3_000

var set_file: SetFile
## What shows its progress.
var watcher: Control

var _file: OutgoingFile


func _init(what: SetFile, where: OutgoingFile) -> void:
	set_file = what
	_file = where
	add_to_group(GROUP)


func _process(_delta: float) -> void:
	var is_watched: bool = is_instance_valid(watcher) and watcher.is_visible_in_tree()
	var bytes: PackedByteArray = _render(WATCHED_SHARE if is_watched else UNWATCHED_SHARE)
	if not _file.append(bytes):
		cancel()
	elif set_file.progress() == 1.0:
		_finish()


func _exit_tree() -> void:
	if _file != null:
		_file.abandon()


func cancel() -> void:
	set_process(false)
	queue_free()


func _render(microseconds: int) -> PackedByteArray:
	var until: int = Time.get_ticks_usec() + microseconds
	var bytes: PackedByteArray = set_file.next_piece()
	while Time.get_ticks_usec() < until and set_file.progress() < 1.0:
		bytes.append_array(set_file.next_piece())
	return bytes


func _finish() -> void:
	if _file.finish():
		Notices.tell(tr("Your set is saved."))
		Interface.play(&"unlock")
	_file = null
	cancel()
