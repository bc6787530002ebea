class_name FilesPage
extends VBoxContainer
## The settings' page for the player's files: backing up, restoring, starting afresh, and bringing
## back whatever has been replaced.

signal told(text: String)

const ROW: PackedScene = preload("res://godot/settings/deed_row.tscn")

var _game: Game
## Those that she has deleted. They go for good only when she leaves, and until then can be spared.
var _doomed: Array[ReplacedFiles] = []

@onready var _kept: Container = %Kept


func _ready() -> void:
	(%BackUp as DeedRow).pressed.connect(_back_up)
	(%Restore as DeedRow).pressed.connect(_restore)
	(%StartAfresh as DeedRow).pressed.connect(_start_afresh)


func begin(game: Game) -> void:
	_game = game
	visibility_changed.connect(_list_what_is_kept, CONNECT_ONE_SHOT | CONNECT_DEFERRED)


func leave() -> void:
	for files: ReplacedFiles in _doomed:
		var problem: String = files.delete()
		if problem:
			Notices.tell(tr("They cannot be deleted: {cause}.").format({"cause": problem}))
	_doomed.clear()


## Reading the nights takes a moment, so it waits until the page is looked at.
func _list_what_is_kept() -> void:
	if not is_visible_in_tree():
		visibility_changed.connect(_list_what_is_kept, CONNECT_ONE_SHOT | CONNECT_DEFERRED)
		return
	for saved: SavedNight in SavedNight.replaced(_game.content):
		var title: String = tr("Replaced night: %s") % Nights.summary_of(saved.night)
		var note: String = tr("Seed %s. It changes places with the night that replaced it.")
		var row: DeedRow = _add_row(title, note % saved.night.seed(), "Bring it back")
		row.pressed.connect(_bring_back_night.bind(saved))
	for files: ReplacedFiles in ReplacedFiles.all():
		var when: String = Words.local_time(files.replaced_at())
		var note: String = tr("What you had then changes places with what you have now.")
		var row: DeedRow = _add_row(tr("Everything until %s") % when, note, "Bring it back")
		row.pressed.connect(_bring_back.bind(files))
		var deletion: DeedRow = _add_row("", tr("Frees the room that it takes."), "Delete it")
		deletion.pressed.connect(_toggle_deletion.bind(files, row, deletion))


func _add_row(title: String, note: String, deed: String) -> DeedRow:
	var row: DeedRow = ROW.instantiate()
	row.title = title
	row.note = note
	row.deed = deed
	_kept.add_child(row)
	return row


func _back_up() -> void:
	if await StoredFiles.offer_backup():
		told.emit(tr("Your backup has been handed over. Restore opens it on any device."))


func _restore() -> void:
	var bytes: PackedByteArray = await Files.ask("coven", BackupFile.SIZE_LIMIT)
	if bytes.is_empty():
		return
	var backup: BackupFile = BackupFile.read(bytes)
	if backup.problem:
		Notices.tell(tr("That cannot be restored: {cause}.").format({"cause": backup.problem}))
	elif await _confirm(tr("Restore this backup?"), tr("Restore")):
		_game.replace_files(backup.restore, tr("Your backup is restored."))


func _start_afresh() -> void:
	if await _confirm(tr("Start afresh?"), tr("Start afresh")):
		_game.replace_files(BackupFile.start_afresh, tr("All is new, but for your settings."))


func _bring_back(files: ReplacedFiles) -> void:
	if await _confirm(tr("Bring all that back?"), tr("Bring it back")):
		_game.replace_files(files.bring_back, tr("All is as it was."))


func _bring_back_night(saved: SavedNight) -> void:
	var words: String = tr("The night that replaced it is kept here in turn.")
	if await Question.ask(self, tr("Bring it back?"), words, tr("Bring it back"), tr("Cancel")):
		var bring_back: Callable = func() -> String:
			saved.bring_back()
			return ""
		_game.replace_files(bring_back, tr("Your night is back."))


func _toggle_deletion(files: ReplacedFiles, row: DeedRow, deletion: DeedRow) -> void:
	var words: String = tr("You can undo this until you leave the settings.")
	if files in _doomed:
		_doomed.erase(files)
	elif await Question.ask(self, tr("Delete all that?"), words, tr("Delete"), tr("Keep it")):
		_doomed.append(files)
	(row.control as Button).disabled = files in _doomed
	(deletion.control as Button).text = "Undo" if files in _doomed else deletion.deed


func _confirm(heading: String, yes_text: String) -> bool:
	var words: String = tr(
		"It replaces your progress in every game. What you have now is kept on this page."
	)
	return await Question.ask(self, heading, words, yes_text, tr("Cancel"))
