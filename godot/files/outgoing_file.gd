@abstract class_name OutgoingFile
## A file for the player that is too large to hold whole. `Files.offer_in_pieces` opens one.

## False if there is no room for them, of which the player has been told.
@abstract func append(bytes: PackedByteArray) -> bool

## Hands it over. False if that failed, of which the player has been told.
@abstract func finish() -> bool

## Leaves nothing behind.
@abstract func abandon() -> void


## Written beside its path, so that a file already there is replaced whole or not at all.
class OnDisk:
	extends OutgoingFile

	var _path: String
	var _draft: FileAccess

	func _init(path: String) -> void:
		_path = path
		_draft = FileAccess.open(path + ".part", FileAccess.WRITE)

	func append(bytes: PackedByteArray) -> bool:
		return _checked(_draft != null and _draft.store_buffer(bytes))

	func finish() -> bool:
		_draft.close()
		return _checked(DirAccess.rename_absolute(_draft.get_path(), _path) == OK)

	func abandon() -> void:
		if _draft != null:
			_draft.close()
			DirAccess.remove_absolute(_draft.get_path())
			_draft = null

	func _checked(is_written: bool) -> bool:
		if not is_written:
			abandon()
			Notices.tell(tr("{file} cannot be written.").format({"file": _path}))
		return is_written


## A `Download` of bytes.js, which keeps the pieces outside the game's memory.
class InBrowser:
	extends OutgoingFile

	var _download: JavaScriptObject

	func _init(file_name: String) -> void:
		_download = JavaScriptBridge.create_object("CovenDownload", file_name)

	func append(bytes: PackedByteArray) -> bool:
		_download.call("append", Marshalls.raw_to_base64(bytes))
		return true

	func finish() -> bool:
		_download.call("finish")
		return true

	func abandon() -> void:
		_download = null
