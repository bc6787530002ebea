extends Node
## The `Files` autoload: hands the player a file, or asks for one, on a desktop and in a browser.

signal page_answered(bytes: PackedByteArray)

const DIALOG: String = "res://godot/files/file_dialog.tscn"

## The page can call it only for as long as it is kept.
var _page_callback: JavaScriptObject


## Offers bytes as a download, or through a save dialog. Await it to learn whether they were saved.
func offer(file_name: String, bytes: PackedByteArray) -> bool:
	if OS.has_feature("web"):
		JavaScriptBridge.download_buffer(bytes, file_name)
		return true
	var path: String = await _choose(FileDialog.FILE_MODE_SAVE_FILE, file_name)
	if path.is_empty():
		return false
	var file: FileAccess = FileAccess.open(path, FileAccess.WRITE)
	if file == null or not file.store_buffer(bytes):
		Notices.tell(tr("{file} cannot be written.").format({"file": path}))
		return false
	return true


## The same for a file too large to hold whole. Await it; it is null if the player cancels.
func offer_in_pieces(file_name: String) -> OutgoingFile:
	if OS.has_feature("web"):
		return OutgoingFile.InBrowser.new(file_name)
	var path: String = await _choose(FileDialog.FILE_MODE_SAVE_FILE, file_name)
	return OutgoingFile.OnDisk.new(path) if path else null


## Asks for a file with an extension such as "coven". Await its bytes, which are none if the player
## cancels, or has been told that the file is empty, unreadable or too large.
func ask(extension: String) -> PackedByteArray:
	if OS.has_feature("web"):
		_page_callback = JavaScriptBridge.create_callback(_on_page_picked)
		var page: JavaScriptObject = JavaScriptBridge.get_interface("covenPage")
		page.call("pickFile", extension, Storage.SIZE_LIMIT + 1, _page_callback)
		return await page_answered
	var path: String = await _choose(FileDialog.FILE_MODE_OPEN_FILE, "." + extension)
	return read(path) if path else PackedByteArray()


## The bytes of a file that the player has named or dropped, with the same checks as `ask`.
func read(path: String) -> PackedByteArray:
	var file: FileAccess = FileAccess.open(path, FileAccess.READ)
	if file == null:
		Notices.tell(tr("{file} cannot be read.").format({"file": path}))
		return PackedByteArray()
	return _checked(file.get_buffer(mini(file.get_length(), Storage.SIZE_LIMIT + 1)))


func _checked(bytes: PackedByteArray) -> PackedByteArray:
	if bytes.is_empty():
		Notices.tell(tr("That file is empty."))
	elif bytes.size() > Storage.SIZE_LIMIT:
		Notices.tell(tr("That file is past the limit of %d MiB.") % (Storage.SIZE_LIMIT >> 20))
		bytes.clear()
	return bytes


## The path chosen, or none.
func _choose(mode: FileDialog.FileMode, file_name: String) -> String:
	var dialog: FileDialog = (load(DIALOG) as PackedScene).instantiate()
	dialog.file_mode = mode
	dialog.filters = ["*." + file_name.get_extension()]
	dialog.current_dir = OS.get_system_dir(OS.SYSTEM_DIR_DOWNLOADS)
	if mode == FileDialog.FILE_MODE_SAVE_FILE:
		dialog.current_file = file_name
	dialog.canceled.connect(dialog.file_selected.emit.bind(""))
	add_child(dialog)
	dialog.popup_centered_ratio(0.9)
	var path: String = await dialog.file_selected
	dialog.queue_free()
	return path


func _on_page_picked(arguments: Array) -> void:
	var buffer: JavaScriptObject = arguments[0]
	if buffer == null:
		page_answered.emit(PackedByteArray())
	else:
		page_answered.emit(_checked(JavaScriptBridge.js_buffer_to_packed_byte_array(buffer)))
