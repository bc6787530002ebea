class_name Timings
extends RefCounted
## What the latest frames and steps cost by the wall clock, and a log of the frames that stalled.

const FRAMES_KEPT: int = 120
const STALL_MSEC: float = 50.0
const STALLS_KEPT: int = 100

## In milliseconds, oldest first.
var frames: Array[float] = []
var steps: Array[float] = []
## The latest stalls, in words.
var stalls: PackedStringArray = []
var stall_count: int = 0

var _frame_began_usec: int = 0
var _steps_played: int = 0


## Call it once a frame, after the screen's own turn. The screen is null outside a night.
func note_frame(screen: NightScreen) -> void:
	var now: int = Time.get_ticks_usec()
	var msec: float = (now - _frame_began_usec) / 1000.0 if _frame_began_usec > 0 else 0.0
	_frame_began_usec = now
	_keep(frames, msec)
	var rules_msec: float = _note_steps(screen) if screen != null else 0.0
	if msec >= STALL_MSEC:
		var when: String = "at %.1f s" % screen.night.clock_seconds() if screen else "in a menu"
		stall_count += 1
		stalls.append("%d ms %s, %.1f in the rules" % [msec, when, rules_msec])
		stalls = stalls.slice(-STALLS_KEPT)


func summary() -> PackedStringArray:
	var draw_calls: float = Performance.get_monitor(Performance.RENDER_TOTAL_DRAW_CALLS_IN_FRAME)
	return [
		"Frame %.1f ms, worst %.1f; %d draw calls" % [mean(frames), _worst(frames), draw_calls],
		"Step %.2f ms, worst %.2f" % [mean(steps), _worst(steps)],
	]


static func mean(times: Array[float]) -> float:
	var total: float = 0.0
	for time: float in times:
		total += time
	return total / maxi(times.size(), 1)


## The milliseconds that the rules took in this frame.
func _note_steps(screen: NightScreen) -> float:
	var played: int = screen.night.steps_played() - _steps_played
	_steps_played += played
	if played <= 0:
		return 0.0
	_keep(steps, screen.rules_usec / 1000.0 / played)
	return screen.rules_usec / 1000.0


func _worst(times: Array[float]) -> float:
	return times.max() if times else 0.0


func _keep(times: Array[float], msec: float) -> void:
	times.append(msec)
	if times.size() > FRAMES_KEPT:
		times.pop_front()
