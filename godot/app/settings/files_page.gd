class_name FilesPage
extends VBoxContainer
## The settings' page for the player's files: backing up, restoring, starting afresh, and bringing
## back whatever has been replaced.

const ROW: PackedScene = preload("res://godot/app/settings/deed_row.tscn")

var _game: Game
## Those that she has deleted. They go for good only when she leaves, and until then can be spared.
var _doomed: Array[ReplacedFiles] = []

@onready var _kept: Container = %Kept


func _ready() -> void:
	(%BackUp as DeedRow).pressed.connect(StoredFiles.offer_backup)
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
		# Translated.
		var row: DeedRow = _add_row(title, note % saved.night.seed(), "Bring it back")
		row.pressed.connect(_bring_back_night.bind(saved))
	for files: ReplacedFiles in ReplacedFiles.all():
		var note: String = tr("What you had then changes places with what you have now.")
		# Translated.
		var row: DeedRow = _add_row(_title_of(files), note, "Bring it back")
		row.pressed.connect(_bring_back.bind(files))
		# Translated.
		var deletion: DeedRow = _add_row(
			tr("…or delete the profile above"),
			tr("It goes when you leave the settings."),
			"Delete it"
		)
		deletion.pressed.connect(_toggle_deletion.bind(files, row, deletion))


func _title_of(files: ReplacedFiles) -> String:
	var when: String = Words.local_time(files.replaced_at())
	return tr("Profile until {when}. Nights played: {nights}").format(
		{"when": when, "nights": files.nights()}
	)


func _add_row(title: String, note: String, deed: String) -> DeedRow:
	var row: DeedRow = ROW.instantiate()
	row.title = title
	row.note = note
	row.deed = deed
	_kept.add_child(row)
	return row


func _restore() -> void:
	var bytes: PackedByteArray = await Files.ask("coven", BackupFile.SIZE_LIMIT)
	if bytes.is_empty():
		return
	var backup: BackupFile = BackupFile.read(bytes)
	if backup.problem:
		Notices.reply(tr("That cannot be restored: {cause}.").format({"cause": backup.problem}))
		return
	var what: String = tr("Nights played in it: %d. It brings its own settings.") % backup.nights()
	if await _confirm(tr("Restore this backup?"), what, tr("Restore")):
		_game.replace_files(backup.restore, tr("Your backup is restored."))


func _start_afresh() -> void:
	if await _confirm(tr("Start afresh?"), tr("Your settings stay."), tr("Start afresh")):
		_game.replace_files(BackupFile.start_afresh, tr("You have a new profile."))


func _bring_back(files: ReplacedFiles) -> void:
	var what: String = tr("%s. It brings its own settings.") % _title_of(files)
	if await _confirm(tr("Bring that profile back?"), what, tr("Bring it back")):
		_game.replace_files(files.bring_back, tr("All is as it was."))


func _bring_back_night(saved: SavedNight) -> void:
	var words: String = tr("The night that replaced it is kept here in turn.")
	if await Question.ask(self, tr("Bring it back?"), words, tr("Bring it back"), tr("Cancel")):
		var bring_back: Callable = func() -> String:
			saved.bring_back()
			return ""
		_game.replace_files(bring_back, tr("Your night is back."))


func _toggle_deletion(files: ReplacedFiles, row: DeedRow, deletion: DeedRow) -> void:
	var words: String = tr("%s. You can undo this until you leave the settings.") % _title_of(files)
	if files in _doomed:
		_doomed.erase(files)
	elif await Question.ask(self, tr("Delete that profile?"), words, tr("Delete"), tr("Keep it")):
		_doomed.append(files)
	(row.control as Button).disabled = files in _doomed
	# Translated.
	(deletion.control as Button).text = "Undo" if files in _doomed else deletion.deed


func _confirm(heading: String, what: String, yes_text: String) -> bool:
	var words: String = tr(
		"It replaces your progress in every game. What you have now is kept, under Files."
	)
	return await Question.ask(self, heading, what + "\n" + words, yes_text, tr("Cancel"))
