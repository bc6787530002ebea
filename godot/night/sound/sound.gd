class_name Sound
extends Control
## Plays a night: its music, an effect for each event, the forest round her, and their captions.

## While a node of this group is showing, the bedroom's music gives way.
const GROUP: StringName = &"night_sound"

var _effects: Effects
var _voices: Array[Voice] = []

@onready var music: Music = %Music
@onready var captions: Captions = %Captions
@onready var _loops: Loops = %Loops


func begin(seat: Seat) -> void:
	add_to_group(GROUP)
	_effects = Effects.of(seat)
	_loops.ambience = Ambience.of(seat)
	captions.seat = seat
	music.begin(seat)
	while _voices.size() < _effects.voices():
		_voices.append(Voice.for_this_platform())
		add_child(_voices[-1])


## `seconds` of the night passed in this frame. With none, it is stopped.
func follow(seconds: float) -> void:
	var semitones: int = music.conductor.semitones()
	# Effects come first: the music has a queue to wait in, and they have none.
	if seconds > 0.0:
		for effect: Effect in _effects.hear(semitones):
			_voices[effect.voice].play(effect.clip, effect.bus, effect.volume, effect.pan)
			captions.hear(effect)
		_loops.follow(seconds, semitones)
	music.follow(seconds)
	captions.follow(seconds, music.conductor)
