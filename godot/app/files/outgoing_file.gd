@abstract class_name OutgoingFile
## A file for the player that is too large to hold whole. `Files.offer_in_pieces` opens one.

## False if there is no room for them, of which the player has been told.
@abstract func append(bytes: PackedByteArray) -> bool

## Hands it over. False if that failed, of which the player has been told.
@abstract func finish() -> bool

## Leaves nothing behind.
@abstract func abandon() -> void


## One at a path, or at the `content://` address that Android's picker gives.
static func at(place: String) -> OutgoingFile:
	if place.begins_with("content://"):
		return AtAddress.new(place)
	return OnDisk.new(place)


static func checked(is_written: bool, place: String, cause: String) -> bool:
	if not is_written:
		var words: String = Notices.tr("{file} cannot be written: {cause}.")
		Notices.tell(words.format({"file": place, "cause": cause}))
	return is_written


## Written beside its path, so that a file already there is replaced whole or not at all.
class OnDisk:
	extends OutgoingFile

	var _path: String
	var _draft: OutputFile

	func _init(path: String) -> void:
		_path = path
		_draft = OutputFile.begin(ProjectSettings.globalize_path(path))

	func append(bytes: PackedByteArray) -> bool:
		return checked(_draft.append(bytes), _path, _draft.problem)

	func finish() -> bool:
		return checked(_draft.finish(), _path, _draft.problem)

	func abandon() -> void:
		_draft = null


## Android grants the one address, of a document that it has just made, and nothing beside it.
class AtAddress:
	extends OutgoingFile

	var _address: String
	var _file: FileAccess

	func _init(address: String) -> void:
		_address = address
		_file = FileAccess.open(address, FileAccess.WRITE)

	func append(bytes: PackedByteArray) -> bool:
		var is_written: bool = _file != null and _file.store_buffer(bytes)
		var error: Error = _file.get_error() if _file else FileAccess.get_open_error()
		return checked(is_written, _address, error_string(error if error else ERR_FILE_CANT_WRITE))

	func finish() -> bool:
		_file.flush()
		var error: Error = _file.get_error()
		_file = null
		return checked(error == OK, _address, error_string(error))

	func abandon() -> void:
		if _file != null:
			_file = null
			DirAccess.remove_absolute(_address)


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
