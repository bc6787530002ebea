class_name EngineVoice
extends Voice
## A `Voice` of the engine's mixer.

var _player: AudioStreamPlayer = AudioStreamPlayer.new()


func _init() -> void:
	add_child(_player)


func play(clip: Clip, bus: StringName, volume: float, pan: float = 0.0) -> void:
	_player.stream = clip.stream(pan)
	_player.bus = bus
	_player.volume_linear = volume
	_player.play()


func set_volume(volume: float) -> void:
	_player.volume_linear = volume


func stop() -> void:
	_player.stop()
