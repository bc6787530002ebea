class_name Album
## Where photos go: a folder on a desktop, a download in a browser, and a phone's own picker.

## A test's folder, which stands for her pictures.
static var pretended_pictures: String = ""

## The second in which the last was named, and how many have been named in it.
static var _last_second: String = ""
static var _count: int = 0


## Await it for the file's name or path. That is empty if she cancels, or is told why it failed.
static func keep(photo: Image) -> String:
	var bytes: PackedByteArray = photo.save_png_to_buffer()
	var second: String = Time.get_datetime_string_from_system().replace("T", "-").replace(":", "")
	if not OS.has_feature("pc"):
		var file_name: String = next_name(second)
		return file_name if await Files.offer(file_name, bytes) else ""
	var within: String = folder()
	var made: Error = DirAccess.make_dir_absolute(within)
	if not OutgoingFile.checked(made in [OK, ERR_ALREADY_EXISTS], within, error_string(made)):
		return ""
	var path: String = free_path(within, second)
	var file: OutgoingFile = OutgoingFile.at(path)
	return path if file.append(bytes) and file.finish() else ""


## The game's own among her pictures, or if the system names no place for those, among its files.
static func folder() -> String:
	var pictures: String = pretended_pictures
	if pictures.is_empty():
		pictures = OS.get_system_dir(OS.SYSTEM_DIR_PICTURES)
	# Linux answers with her home, or with ".", when it has no such place.
	var is_named: bool = pictures.is_absolute_path() and pictures != OS.get_environment("HOME")
	if is_named and DirAccess.dir_exists_absolute(pictures):
		return pictures.path_join(ProjectSettings.get_setting("application/config/name"))
	return OS.get_user_data_dir().path_join("photos")


## Another copy of the game, or a clock that has gone back, may have used a name already.
static func free_path(within: String, second: String) -> String:
	var path: String = within.path_join(next_name(second))
	while FileAccess.file_exists(path):
		path = within.path_join(next_name(second))
	return path


static func next_name(second: String) -> String:
	_count = _count + 1 if second == _last_second else 1
	_last_second = second
	return "coven-rush-%s%s.png" % [second, "_%d" % _count if _count > 1 else ""]
