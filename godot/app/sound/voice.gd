@abstract class_name Voice
extends Node
## Plays one clip at a time, through the engine's mixer or the browser's.


static func for_this_platform() -> Voice:
	if OS.has_feature("web"):
		return BrowserVoice.new()
	return EngineVoice.new()


func _exit_tree() -> void:
	stop()


## Stops what it was playing. `volume` is a factor, and `pan` runs from -1 to 1.
@abstract func play(clip: Clip, bus: StringName, volume: float, pan: float = 0.0) -> void

@abstract func set_volume(volume: float) -> void

@abstract func stop() -> void
