extends Node
## The `Files` autoload: hands the player a file, or asks for one, on a desktop and in a browser.

signal page_answered(bytes: PackedByteArray)
signal document_chosen(address: String)

const DIALOG: String = "res://godot/app/files/file_dialog.tscn"
## iOS has no file dialog to give. Its Files app shows this folder, and so does our own dialog.
const EXPORTS: String = "exports"

## The page can call it only for as long as it is kept.
var _page_callback: JavaScriptObject
var _last_folder: String


## Offers bytes as a download, or through a save dialog. Await it to learn whether they were saved.
func offer(file_name: String, bytes: PackedByteArray) -> bool:
	if OS.has_feature("web"):
		JavaScriptBridge.download_buffer(bytes, file_name)
		return true
	var file: OutgoingFile = await offer_in_pieces(file_name)
	return file != null and file.append(bytes) and file.finish()


## The same for a file too large to hold whole. Await it; it is null if the player cancels.
func offer_in_pieces(file_name: String) -> OutgoingFile:
	if OS.has_feature("web"):
		return OutgoingFile.InBrowser.new(file_name)
	var path: String = await _choose(FileDialog.FILE_MODE_SAVE_FILE, file_name)
	return OutgoingFile.at(path) if path else null


## Asks for a file with an extension such as "coven". Await its bytes, which are none if the player
## cancels, or has been told that the file is empty, unreadable or past `limit`.
func ask(extension: String, limit: int = Storage.SIZE_LIMIT) -> PackedByteArray:
	if OS.has_feature("web"):
		_page_callback = JavaScriptBridge.create_callback(_on_page_picked.bind(limit))
		var page: JavaScriptObject = JavaScriptBridge.get_interface("covenPage")
		page.call("pickFile", extension, limit + 1, _page_callback)
		return await page_answered
	var path: String = await _choose(FileDialog.FILE_MODE_OPEN_FILE, "." + extension)
	return read(path, limit) if path else PackedByteArray()


## The bytes of a file that the player has named or dropped, with the same checks as `ask`.
func read(path: String, limit: int = Storage.SIZE_LIMIT) -> PackedByteArray:
	var file: FileAccess = FileAccess.open(path, FileAccess.READ)
	if file == null:
		Notices.reply(tr("{file} cannot be read.").format({"file": path}))
		return PackedByteArray()
	return _checked(file.get_buffer(mini(file.get_length(), limit + 1)), limit)


func _checked(bytes: PackedByteArray, limit: int) -> PackedByteArray:
	if bytes.is_empty():
		Notices.reply(tr("That file is empty."))
	elif bytes.size() > limit:
		Notices.reply(tr("That file is past the limit of %d MiB.") % (limit >> 20))
		bytes.clear()
	return bytes


## The path chosen, or none.
func _choose(mode: FileDialog.FileMode, file_name: String) -> String:
	if OS.has_feature("android"):
		return await _choose_document(mode, file_name)
	var dialog: FileDialog = (load(DIALOG) as PackedScene).instantiate()
	dialog.file_mode = mode
	dialog.filters = ["*." + file_name.get_extension()]
	if OS.has_feature("ios"):
		DirAccess.make_dir_recursive_absolute("user://" + EXPORTS)
		dialog.access = FileDialog.ACCESS_USERDATA
		dialog.root_subfolder = EXPORTS
	else:
		var downloads: String = OS.get_system_dir(OS.SYSTEM_DIR_DOWNLOADS)
		dialog.current_dir = _last_folder if _last_folder else downloads
	if mode == FileDialog.FILE_MODE_SAVE_FILE:
		dialog.current_file = file_name
	dialog.canceled.connect(dialog.file_selected.emit.bind(""))
	add_child(dialog)
	dialog.popup_centered_ratio(0.9)
	var path: String = await dialog.file_selected
	dialog.queue_free()
	if path:
		_last_folder = path.get_base_dir()
	return path


## Android answers with an address, which `FileDialog` would spoil by adding the extension. It knows
## no type for the game's files, so none is named.
func _choose_document(mode: FileDialog.FileMode, file_name: String) -> String:
	var answer: Callable = func(is_chosen: bool, paths: PackedStringArray, _filter: int) -> void:
		document_chosen.emit(paths[0] if is_chosen and paths else "")
	var is_saving: bool = mode == FileDialog.FILE_MODE_SAVE_FILE
	var purpose: DisplayServer.FileDialogMode = (
		DisplayServer.FILE_DIALOG_MODE_SAVE_FILE
		if is_saving
		else DisplayServer.FILE_DIALOG_MODE_OPEN_FILE
	)
	if DisplayServer.file_dialog_show("", "", file_name, false, purpose, [], answer) != OK:
		return ""
	return await document_chosen


func _on_page_picked(arguments: Array, limit: int) -> void:
	var buffer: JavaScriptObject = arguments[0]
	if buffer == null:
		page_answered.emit(PackedByteArray())
	else:
		var bytes: PackedByteArray = JavaScriptBridge.js_buffer_to_packed_byte_array(buffer)
		page_answered.emit(_checked(bytes, limit))
