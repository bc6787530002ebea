class_name Screens
## Every screen by name, for `Game.open`, the `screen` switch and shots. Each loads when opened.

const STUDIO: String = "res://godot/studio/studio_screen.tscn"
const CAUSEWAY: String = "res://godot/shelf/causeway/play/play_screen.tscn"
const TABLE: Dictionary[StringName, String] = {
	&"bedroom": "res://godot/home/bedroom/bedroom.tscn",
	&"creator": "res://godot/home/creator/creator.tscn",
	&"bestiary": "res://godot/home/bestiary/bestiary.tscn",
	&"morning": "res://godot/home/morning/morning.tscn",
	&"night": "res://godot/night/night_screen.tscn",
	&"settings": "res://godot/app/settings/settings_screen.tscn",
	&"recovery": "res://godot/app/recovery/recovery.tscn",
	&"shelf": "res://godot/shelf/shelf.tscn",
	&"pawn-levels": "res://godot/shelf/pawn_run/pawn_levels.tscn",
	&"pawn-run": "res://godot/shelf/pawn_run/pawn_run_screen.tscn",
	&"fidchell": "res://godot/shelf/fidchell/fidchell_screen.tscn",
	&"causeway-title": "res://godot/shelf/causeway/menus/title.tscn",
	&"causeway-setup": "res://godot/shelf/causeway/menus/setup.tscn",
	&"causeway-codex": "res://godot/shelf/causeway/menus/codex.tscn",
	&"causeway-records": "res://godot/shelf/causeway/menus/records.tscn",
	&"causeway-end": "res://godot/shelf/causeway/menus/end.tscn",
	&"causeway": CAUSEWAY,
	&"waystation": CAUSEWAY,
	&"duel": CAUSEWAY,
	&"causeway-recovery": "res://godot/shelf/causeway/play/recovery.tscn",
	&"studio": STUDIO,
	&"studio_arena": STUDIO,
	&"studio_map": STUDIO,
	&"studio_music": STUDIO,
	&"studio_tuning": STUDIO,
	&"recordings": "res://godot/home/recordings/recordings_screen.tscn",
	&"viewer": "res://godot/night/viewer/viewer.tscn",
}


## Those that this build has: an export has no studio.
static func names() -> PackedStringArray:
	var is_here: Callable = func(key: StringName) -> bool: return ResourceLoader.exists(TABLE[key])
	return PackedStringArray(TABLE.keys().filter(is_here))


static func make(screen_name: StringName, game: Game) -> Screen:
	var screen: Screen = (load(TABLE[screen_name]) as PackedScene).instantiate()
	screen.game = game
	screen.screen_name = screen_name
	return screen


static func scene_of(screen_name: StringName) -> String:
	return TABLE[screen_name]
