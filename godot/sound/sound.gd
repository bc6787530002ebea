class_name Sound
extends Node
## Plays a night: its music, an effect for each event, and the forest round her.

const VOICE: PackedScene = preload("res://godot/sound/voice.tscn")
const AMBIENCE_FADES_PER_SECOND: float = 0.8
const INAUDIBLE: float = 0.002
## A panned player gives each side half, where a plain one gives both the whole.
const PANNED_GAIN: float = 2.0

var _night: Night
var _effects: Effects
var _voices: Array[AudioStreamPlayer2D] = []
var _loops: Dictionary[String, AudioStreamPlayer] = {}

@onready var music: Music = %Music


func begin(night: Night) -> void:
	_night = night
	_effects = Effects.of(night)
	music.begin(night)
	for _voice: int in _effects.voices():
		_voices.append(VOICE.instantiate())
		add_child(_voices[-1])


## With no seconds, the night is stopped.
func follow(seconds: float) -> void:
	music.follow(seconds)
	if seconds > 0.0:
		for effect: Effect in _effects.hear(music.conductor.semitones()):
			_play(effect)
		_mix_ambience(seconds)


func _play(effect: Effect) -> void:
	var voice: AudioStreamPlayer2D = _voices[effect.voice]
	var screen: Vector2 = get_viewport().get_visible_rect().size
	voice.position = screen * Vector2(0.5 + effect.pan * 0.5, 0.5)
	voice.stream = effect.clip
	voice.bus = effect.bus
	voice.volume_linear = effect.volume * PANNED_GAIN
	voice.play()


func _mix_ambience(seconds: float) -> void:
	var volumes: Dictionary = Ambience.volumes(_night)
	for loop: String in volumes:
		if not loop in _loops:
			_start_loop(loop)
			# Rendering one takes a while, so any other waits for the next frame.
			break
	for loop: String in _loops.keys():
		var player: AudioStreamPlayer = _loops[loop]
		var wanted: float = volumes.get(loop, 0.0)
		player.volume_linear = lerpf(
			player.volume_linear, wanted, minf(AMBIENCE_FADES_PER_SECOND * seconds, 1.0)
		)
		player.stream_paused = wanted == 0.0 and player.volume_linear < INAUDIBLE


func _start_loop(loop: String) -> void:
	var player: AudioStreamPlayer = AudioStreamPlayer.new()
	player.stream = Ambience.render(_night, loop)
	player.bus = &"Ambience"
	player.volume_linear = 0.0
	add_child(player)
	player.play()
	_loops[loop] = player
