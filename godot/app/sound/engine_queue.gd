class_name EngineQueue
extends MusicQueue
## Queues to a generator, and muffles with the first effect of the music's bus.

## Godot lets a cutoff pass half the mix rate, where the filter overflows and silences every bus.
## A Bluetooth headset whose microphone is in use mixes at 16 or 24 kHz.
const HIGHEST_CUTOFF_SHARE: float = 0.45

var _player: AudioStreamPlayer = AudioStreamPlayer.new()
var _playback: AudioStreamGeneratorPlayback
var _capacity: int = 0
## Asking is slow on some drivers.
var _latency: float = AudioServer.get_output_latency()
var _bus: int = AudioServer.get_bus_index(BUS)
var _muffler: AudioEffectLowPassFilter = AudioServer.get_bus_effect(_bus, 0)
var _muffled_rate: int = rate()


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
	AudioServer.set_bus_effect_enabled(_bus, 0, false)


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
	_muffler.cutoff_hz = minf(low_pass, HIGHEST_CUTOFF_SHARE * rate())
	AudioServer.set_bus_effect_enabled(_bus, 0, true)
	if _muffled_rate != rate():
		_muffled_rate = rate()
		_restart_effects()


## A change of device may have overflowed the filter before its cutoff could follow, and the
## limiter after it. An effect forgets its past only when it is added.
func _restart_effects() -> void:
	for bus: int in [_bus, 0]:
		var effect: AudioEffect = AudioServer.get_bus_effect(bus, 0)
		AudioServer.lock()
		AudioServer.remove_bus_effect(bus, 0)
		AudioServer.add_bus_effect(bus, effect, 0)
		AudioServer.unlock()
