class_name WindowSize
extends Node
## Opens a desktop's window as she last sized it, or else to suit the screen.

## With any of these options someone has chosen the window, or the run must repeat exactly.
const SIZING_OPTIONS: Array[String] = [
	"--resolution", "--maximized", "--wid", "--fixed-fps", "--write-movie"
]
const MOST_OF_THE_SCREEN: float = 0.8
## As shares of the project's size, for a screen that has no room for that. Menus fit each.
const SMALLER: Array[float] = [0.75, 0.5]
## A window that was left smaller than this could hardly be found.
const LEAST_KEPT: Vector2i = Vector2i(360, 360)
const SECONDS_BETWEEN_LOOKS: float = 0.25

var _settings: StoredSettings
## The size that it opened at, until she changes that; and its size at the last look.
var _given: Vector2i
var _seen: Vector2i
var _seconds_until_looking: float = GameWindow.SECONDS_TO_CHANGE


func _init(settings: StoredSettings) -> void:
	_settings = settings


static func is_ours_to_choose() -> bool:
	var has_a_window: bool = OS.has_feature("pc") and DisplayServer.get_name() != "headless"
	return has_a_window and not SIZING_OPTIONS.any(CommandLine.has)


## The project's size is in pixels, which on a dense screen are tiny. It grows by halves.
static func first_size(usual: Vector2i, screen: Vector2i) -> Vector2i:
	var room: Vector2 = Vector2(screen) / Vector2(usual)
	var most: float = minf(room.x, room.y)
	if most >= 1.0:
		return Vector2i(usual * maxf(floorf(most * MOST_OF_THE_SCREEN * 2.0) / 2.0, 1.0))
	for share: float in SMALLER:
		if share <= most:
			return Vector2i(usual * share)
	return screen.min(usual)


## Her size may have come from a larger screen.
static func opening_size(hers: Vector2i, usual: Vector2i, screen: Vector2i) -> Vector2i:
	var fits: bool = hers.x <= screen.x and hers.y <= screen.y
	return hers.max(LEAST_KEPT) if hers != Vector2i.ZERO and fits else first_size(usual, screen)


func _ready() -> void:
	var window: Window = get_window()
	var screen: Rect2i = DisplayServer.screen_get_usable_rect(window.current_screen)
	var hers: Vector2i = Vector2i(_settings.window_width, _settings.window_height)
	_given = opening_size(hers, _usual_size(), screen.size)
	if window.mode != Window.MODE_WINDOWED:
		return
	if _given != window.size:
		window.size = _given
		if not CommandLine.has("--position"):
			window.move_to_center()
	if _settings.window_maximised:
		window.mode = Window.MODE_MAXIMIZED


func _process(delta: float) -> void:
	_seconds_until_looking -= delta
	if _seconds_until_looking <= 0.0:
		_seconds_until_looking = SECONDS_BETWEEN_LOOKS
		_look(get_window())


func _usual_size() -> Vector2i:
	return Vector2i(
		ProjectSettings.get_setting("display/window/size/viewport_width"),
		ProjectSettings.get_setting("display/window/size/viewport_height")
	)


func _look(window: Window) -> void:
	# On its way to another mode, a window may have the new size and still the old mode.
	var has_settled: bool = window.size == _seen
	_seen = window.size
	var mode: Window.Mode = window.mode
	if not has_settled or not mode in [Window.MODE_WINDOWED, Window.MODE_MAXIMIZED]:
		return
	_settings.window_maximised = mode == Window.MODE_MAXIMIZED
	if mode == Window.MODE_WINDOWED and window.size != _given:
		_given = Vector2i.ZERO
		_settings.window_width = window.size.x
		_settings.window_height = window.size.y
