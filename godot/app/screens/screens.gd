class_name Screens
## Every screen by name, for `Game.open`, the `screen` switch and shots. Each loads when opened.

const STUDIO: String = "res://godot/studio/studio_screen.tscn"
const PACK_GATE: String = "res://godot/shelf/kit/pack_gate.tscn"
## By a game's pack. It is loaded only for a staged screen that is opened bare, as by a switch.
const STAGING: String = "res://godot/harness/screens/%s/staging.gd"
## The games on the shelf declare their own.
const TABLE: Dictionary[StringName, String] = {
	&"bedroom": "res://godot/home/bedroom/bedroom.tscn",
	&"creator": "res://godot/home/creator/creator.tscn",
	&"bestiary": "res://godot/home/bestiary/bestiary.tscn",
	&"join": "res://godot/home/join/join_screen.tscn",
	&"morning": "res://godot/home/morning/morning.tscn",
	&"night": "res://godot/night/night_screen.tscn",
	&"settings": "res://godot/app/settings/settings_screen.tscn",
	&"recovery": "res://godot/app/recovery/recovery.tscn",
	&"shelf": "res://godot/shelf/shelf.tscn",
	&"shelf-recovery": "res://godot/shelf/kit/shelf_recovery.tscn",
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
	var all: Array = TABLE.keys().filter(is_here)
	for entry: ShelfEntry in Shelves.entries():
		all.append_array(entry.screens.keys())
	return PackedStringArray(all)


static func scene_of(screen_name: StringName) -> String:
	var entry: ShelfEntry = Shelves.owner_of(screen_name)
	return entry.screens[screen_name] if entry else TABLE[screen_name]


## A game's screen gives way to a `PackGate` unless its pack is ready.
static func make(screen_name: StringName, game: Game, arguments: Callable) -> Screen:
	var entry: ShelfEntry = Shelves.owner_of(screen_name)
	if entry and not game.downloads.pack(entry.pack).is_ready:
		var gate: PackGate = _instance(PACK_GATE, screen_name, game)
		gate.arguments = arguments
		return gate
	if entry:
		Interface.add_pack(game.content, entry.pack)
	var screen: Screen = _instance(scene_of(screen_name), screen_name, game)
	if arguments.is_valid():
		arguments.call(screen)
	elif entry and screen_name in entry.staged_screens:
		var staging: RefCounted = (load(STAGING % entry.pack) as GDScript).new()
		staging.call(&"fill", screen)
	return screen


static func _instance(scene: String, screen_name: StringName, game: Game) -> Screen:
	var screen: Screen = (load(scene) as PackedScene).instantiate()
	screen.game = game
	screen.screen_name = screen_name
	return screen
