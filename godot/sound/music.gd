class_name Music
extends AudioStreamPlayer
## Keeps the generator's queue filled from the conductor, and mixes it by where she is.

## How fast the mix follows her, per second.
const MIX_EASING: float = 12.0

var conductor: Conductor

var _playback: AudioStreamGeneratorPlayback
var _capacity: int = 0

@onready var _distance: AudioEffectLowPassFilter = AudioServer.get_bus_effect(
	AudioServer.get_bus_index(bus), 0
)


func _exit_tree() -> void:
	stop()


func begin(night: Night) -> void:
	var generator: AudioStreamGenerator = stream
	generator.mix_rate = AudioServer.get_mix_rate()
	conductor = Conductor.of(night, int(generator.mix_rate))
	# A generator has no playback until it plays.
	play()
	_playback = get_stream_playback()
	_capacity = _playback.get_frames_available()


## With no seconds, the night is stopped and so is the tape.
func follow(seconds: float) -> void:
	var room: int = _playback.get_frames_available()
	_playback.push_buffer(conductor.play(maxi(_capacity - room, 0), room, seconds == 0.0))
	var share: float = minf(MIX_EASING * seconds, 1.0)
	volume_linear = lerpf(volume_linear, conductor.volume(), share)
	_distance.cutoff_hz = lerpf(_distance.cutoff_hz, conductor.low_pass(), share)
