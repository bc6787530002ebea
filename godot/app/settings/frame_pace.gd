class_name FramePace
## Applies `vsync` and `frame_cap`. It touches each only when that changes, so the engine's own
## `--disable-vsync` and `--max-fps` hold until then.

## Any fewer, and the settings could hardly be worked to undo it.
const LEAST_CAP: int = 30

## A test replaces it, since a software renderer cannot change the mode.
var set_vsync_mode: Callable = DisplayServer.window_set_vsync_mode

var _vsync: bool = true
var _frame_cap: int = 0


## A browser and a phone always wait for the screen.
static func has_a_choice_of_vsync() -> bool:
	return OS.has_feature("pc")


func apply(vsync: bool, frame_cap: int) -> void:
	if frame_cap != _frame_cap:
		_frame_cap = frame_cap
		Engine.max_fps = maxi(frame_cap, LEAST_CAP) if frame_cap > 0 else 0
	if vsync != _vsync and has_a_choice_of_vsync():
		_vsync = vsync
		set_vsync_mode.call(DisplayServer.VSYNC_ENABLED if vsync else DisplayServer.VSYNC_DISABLED)
