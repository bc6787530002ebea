class_name EngineQueue
extends MusicQueue
## Queues to a generator, and muffles with the first effect of the music's bus.

var _player: AudioStreamPlayer = AudioStreamPlayer.new()
var _playback: AudioStreamGeneratorPlayback
var _capacity: int = 0
## Asking is slow on some drivers.
var _latency: float = AudioServer.get_output_latency()
var _muffler: AudioEffectLowPassFilter = AudioServer.get_bus_effect(
	AudioServer.get_bus_index(BUS), 0
)


func _ready() -> void:
	var generator: AudioStreamGenerator = AudioStreamGenerator.new()
	generator.mix_rate = rate()
	generator.buffer_length = SECONDS
	_player.stream = generator
	_player.bus = BUS
	add_child(_player)
	# A generator has no playback until it plays.
	_player.play()
	_playback = _player.get_stream_playback()
	_capacity = _playback.get_frames_available()


func _exit_tree() -> void:
	_player.stop()
	_muffler.cutoff_hz = Music.UNMUFFLED_HZ


func rate() -> int:
	return int(AudioServer.get_mix_rate())


func queued() -> int:
	return maxi(_capacity - _playback.get_frames_available(), 0)


func latency() -> float:
	return _latency


func push(frames: PackedVector2Array) -> void:
	_playback.push_buffer(frames)


func mix(volume: float, low_pass: float) -> void:
	_player.volume_linear = volume
	_muffler.cutoff_hz = low_pass
