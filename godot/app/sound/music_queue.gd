@abstract class_name MusicQueue
extends Node
## Holds music until an audio thread plays it, so that a slow frame leaves no gap.

const BUS: StringName = &"Music"
## Room for the longest look-ahead.
const SECONDS: float = 2.2


static func for_this_platform() -> MusicQueue:
	if OS.has_feature("web"):
		return BrowserQueue.new()
	return EngineQueue.new()


## Frames a second.
@abstract func rate() -> int

## The frames that have not been played yet.
@abstract func queued() -> int

## The seconds from leaving the queue to leaving the machine.
@abstract func latency() -> float

@abstract func push(frames: PackedVector2Array) -> void

## Applies at once, even to what is queued. `volume` is a factor, and `low_pass` is in Hz.
@abstract func mix(volume: float, low_pass: float) -> void


func room() -> int:
	return maxi(int(SECONDS * rate()) - queued(), 0)
