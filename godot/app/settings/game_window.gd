class_name GameWindow
extends Node
## Keeps the window's mode and the `window_mode` setting in step both ways.

## By the setting's value.
const MODES: Array[Window.Mode] = [
	Window.MODE_WINDOWED, Window.MODE_FULLSCREEN, Window.MODE_EXCLUSIVE_FULLSCREEN
]
## No signal tells of a change of mode, and asking is slow on X11.
const SECONDS_BETWEEN_LOOKS: float = 0.25
## A window takes a while to change. If it has not by then, it was refused.
const SECONDS_TO_CHANGE: float = 2.0

var _settings: StoredSettings
var _applied: int = 0
var _seconds_until_looking: float = SECONDS_BETWEEN_LOOKS


func _init(settings: StoredSettings) -> void:
	_settings = settings


func _ready() -> void:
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
