class_name RecordingsScreen
extends Screen
## The nights that are kept, to watch, star, export or delete; and a way to open a file.

const ROW: PackedScene = preload("res://godot/home/recordings/recording_row.tscn")
const EXTENSION: String = "coven"

@onready var _rows: VBoxContainer = %Rows
@onready var _open: Button = %Open


func _ready() -> void:
	(%Room as Room).furnish(game)
	_open.pressed.connect(_ask_for_file)
	(%Back as Button).pressed.connect(go_back)
	var note: String = tr_n(
		"The last %d night is kept, and any that you star.",
		"The last %d nights are kept, and any that you star.",
		Recordings.MOST_UNSTARRED
	)
	(%Note as Label).text = note % Recordings.MOST_UNSTARRED
	show_nights(game.recordings.list(), game.recordings.deleted())


## Watches the recording in `bytes`, or tells the player why not.
func open_file(bytes: PackedByteArray) -> void:
	Viewer.open_file(game, bytes)


func take_file(path: String) -> void:
	open_file(Files.read(path))


func show_nights(nights: Array[PastNight], deleted: Array[PastNight] = []) -> void:
	for old: Node in _rows.get_children():
		_rows.remove_child(old)
		old.queue_free()
	for night: PastNight in nights + deleted:
		var row: RecordingRow = ROW.instantiate()
		_rows.add_child(row)
		row.show_night(night)
		row.show_deleted(night in deleted)
		row.watch_wanted.connect(_watch_kept.bind(night.id))
		row.starred.connect(_star.bind(night.id))
		row.export_wanted.connect(_export.bind(night))
		row.delete_wanted.connect(_delete.bind(night.id, row))
		row.undo_wanted.connect(_bring_back.bind(night.id, row))
	(%Empty as Control).visible = nights.is_empty() and deleted.is_empty()
	if nights.is_empty():
		_open.grab_focus()
	else:
		(_rows.get_child(0) as RecordingRow).take_focus()


func _watch_kept(id: int) -> void:
	Viewer.open(game, game.recordings.watch(id, game.content))


func _star(is_starred: bool, id: int) -> void:
	game.recordings.star(id, is_starred)


func _export(night: PastNight) -> void:
	var bytes: PackedByteArray = game.recordings.file_of(night.id)
	if bytes:
		Files.offer("night-%s-wave-%d.%s" % [night.seed, night.wave, EXTENSION], bytes)


func _delete(id: int, row: RecordingRow) -> void:
	var words: String = tr("You can undo this until you have deleted %d more.")
	words %= Recordings.MOST_DELETED
	if await Question.ask(self, tr("Delete this recording?"), words, tr("Delete"), tr("Keep it")):
		game.recordings.delete(id)
		row.show_deleted(true)
		_drop_rows_that_are_gone()


func _bring_back(id: int, row: RecordingRow) -> void:
	game.recordings.bring_back(id)
	row.show_deleted(false)


func _drop_rows_that_are_gone() -> void:
	var kept: Array = (game.recordings.list() + game.recordings.deleted()).map(
		func(night: PastNight) -> int: return night.id
	)
	for row: RecordingRow in _rows.get_children():
		if row.id not in kept:
			row.queue_free()


func _ask_for_file() -> void:
	open_file(await Files.ask(EXTENSION))
