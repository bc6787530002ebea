class_name Shelves
## Finds the games on the shelf: each folder of `FOLDER` that has an entry.

const FOLDER: String = "res://godot/shelf/"

## Gives the seconds since 1970 began. The dailies turn by it, and idle pictures move by it.
static var clock: Callable = Time.get_unix_time_from_system
static var _entries: Array[ShelfEntry] = []


## In their order on the shelf.
static func entries() -> Array[ShelfEntry]:
	if _entries.is_empty():
		for folder: String in ResourceLoader.list_directory(FOLDER):
			if ResourceLoader.exists(FOLDER + folder + "entry.tres"):
				_entries.append(load(FOLDER + folder + "entry.tres"))
		_entries.sort_custom(
			func(one: ShelfEntry, other: ShelfEntry) -> bool: return one.place < other.place
		)
	return _entries


## Null if the screen is no game's.
static func owner_of(screen_name: StringName) -> ShelfEntry:
	for entry: ShelfEntry in entries():
		if screen_name in entry.screens:
			return entry
	return null


## Each that a game has, once, in their order in the settings.
static func schemes() -> Array[ControlScheme]:
	var found: Array[ControlScheme] = []
	for entry: ShelfEntry in entries():
		if entry.controls != null and not entry.controls in found:
			found.append(entry.controls)
	found.sort_custom(
		func(one: ControlScheme, other: ControlScheme) -> bool: return one.place < other.place
	)
	return found
