class_name GameWindow
extends Node
## Sizes the first window, and keeps its mode and the `window_mode` setting in step both ways.

## By the setting's value.
const MODES: Array[Window.Mode] = [
	Window.MODE_WINDOWED, Window.MODE_FULLSCREEN, Window.MODE_EXCLUSIVE_FULLSCREEN
]
## No signal tells of a change of mode, and asking is slow on X11.
const SECONDS_BETWEEN_LOOKS: float = 0.25
## A window takes a while to change. If it has not by then, it was refused.
const SECONDS_TO_CHANGE: float = 2.0
## With any of these options someone has chosen the window, or the run must repeat exactly.
const SIZING_OPTIONS: Array[String] = ["--resolution", "--wid", "--fixed-fps", "--write-movie"]
const MOST_OF_THE_SCREEN: float = 0.8

var _settings: StoredSettings
var _applied: int = 0
var _seconds_until_looking: float = SECONDS_BETWEEN_LOOKS


func _init(settings: StoredSettings) -> void:
	_settings = settings


## The project's size is in pixels, which on a dense screen are tiny. It grows by halves.
static func first_size(least: Vector2i, screen: Vector2i) -> Vector2i:
	var room: Vector2 = Vector2(screen) * MOST_OF_THE_SCREEN / Vector2(least)
	return Vector2i(least * maxf(floorf(minf(room.x, room.y) * 2.0) / 2.0, 1.0))


func _ready() -> void:
	if OS.has_feature("pc") and not SIZING_OPTIONS.any(CommandLine.has):
		_suit_the_screen()
	if OS.has_feature("web"):
		# A page may fill the screen only in answer to a press.
		_settings.window_mode = 0
	_apply()
	_settings.changed.connect(_apply)
	set_process(not OS.has_feature("mobile"))


func _process(delta: float) -> void:
	_seconds_until_looking -= delta
	if _seconds_until_looking <= 0.0:
		_seconds_until_looking = SECONDS_BETWEEN_LOOKS
		_follow(get_window().mode)


func _suit_the_screen() -> void:
	var window: Window = get_window()
	var screen: Rect2i = DisplayServer.screen_get_usable_rect(window.current_screen)
	var wanted: Vector2i = first_size(window.size, screen.size)
	if window.mode == Window.MODE_WINDOWED and wanted != window.size:
		window.size = wanted
		if not CommandLine.has("--position"):
			window.move_to_center()


func _apply() -> void:
	if _settings.window_mode != _applied:
		_applied = _settings.window_mode
		_seconds_until_looking = SECONDS_TO_CHANGE
		get_window().mode = MODES[_applied]


## The browser and the desktop have their own ways into and out of full screen.
func _follow(mode: Window.Mode) -> void:
	var found: int = maxi(MODES.find(mode), 0)
	if mode != Window.MODE_MINIMIZED and (found > 0) != (_applied > 0):
		_applied = found
		_settings.window_mode = found
