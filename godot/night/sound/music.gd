class_name Music
extends Node
## Keeps the queue filled from the conductor, and mixes it by where she is.

const UNMUFFLED_HZ: float = 16000.0
## How fast the mix follows her, per second.
const MIX_EASING: float = 12.0
## How fast the lag is followed, per second. Both clocks tick coarsely, and dancers must not jitter.
const LAG_EASING: float = 3.0
## A longer lag is a jump in time, which the music makes as soon as its queue has played.
const LONGEST_LAG: float = 2.0

var conductor: Conductor
## The beats by which what is heard trails the rules' clock.
var beat_lag: float = 0.0

var _queue: MusicQueue = MusicQueue.for_this_platform()
var _volume: float = 1.0
var _low_pass: float = UNMUFFLED_HZ


func _init() -> void:
	add_child(_queue)


func begin(seat: Seat) -> void:
	conductor = Conductor.of(seat, _queue.rate())
	_volume = conductor.volume()
	_low_pass = conductor.low_pass()


## `seconds` of the night passed in this frame. With none, it is stopped and so is the tape.
func follow(seconds: float) -> void:
	var real_seconds: float = get_process_delta_time() / Engine.time_scale
	var speed: float = seconds / real_seconds if real_seconds > 0.0 else 1.0
	conductor.set_latency(_queue.latency() + Settings.latency_ms / 1000.0)
	_queue.push(conductor.play(_queue.queued(), _queue.room(), speed))
	var share: float = minf(MIX_EASING * real_seconds, 1.0)
	_volume = lerpf(_volume, conductor.volume(), share)
	_low_pass = lerpf(_low_pass, conductor.low_pass(), share)
	_queue.mix(_volume, _low_pass)
	if absf(conductor.beat_lag()) < LONGEST_LAG:
		beat_lag = lerpf(beat_lag, conductor.beat_lag(), minf(LAG_EASING * seconds, 1.0))
