class_name Loops
extends Node
## Fades the loops of an `Ambience` in and out, and lets go of those that have fallen silent.

const INAUDIBLE: float = 0.002

## How fast a loop comes and goes, per second.
@export var easing: float = 0.8

var ambience: Ambience

var _playing: Array[Loop] = []


class Loop:
	var title: String
	var semitones: int
	var volume: float = 0.0
	var voice: Voice = Voice.for_this_platform()


## Moves towards what can be heard now, in the key raised by `semitones`.
func follow(seconds: float, semitones: int) -> void:
	var volumes: Dictionary[String, float] = {}
	for heard: HeardLoop in ambience.heard():
		volumes[heard.title] = heard.volume
	var missing: Array = volumes.keys().filter(_is_missing.bind(semitones))
	if not missing.is_empty():
		_prepare(missing[0], semitones)
	for loop: Loop in _playing.duplicate():
		# One in the last key plays on until it has a successor.
		var is_replaced: bool = loop.semitones != semitones and not loop.title in missing
		_ease(loop, 0.0 if is_replaced else volumes.get(loop.title, 0.0), seconds)


func fade_out(seconds: float) -> void:
	for loop: Loop in _playing.duplicate():
		_ease(loop, 0.0, seconds)


func stop() -> void:
	fade_out(INF)


func _is_missing(title: String, semitones: int) -> bool:
	return not _playing.any(
		func(loop: Loop) -> bool: return loop.title == title and loop.semitones == semitones
	)


func _prepare(title: String, semitones: int) -> void:
	var clip: Clip = ambience.render_more(title, semitones)
	if clip != null:
		var loop: Loop = Loop.new()
		loop.title = title
		loop.semitones = semitones
		add_child(loop.voice)
		loop.voice.play(clip, ambience.bus(title), 0.0)
		_playing.append(loop)


func _ease(loop: Loop, wanted: float, seconds: float) -> void:
	loop.volume = lerpf(loop.volume, wanted, minf(easing * seconds, 1.0))
	loop.voice.set_volume(loop.volume)
	if wanted == 0.0 and loop.volume < INAUDIBLE:
		_playing.erase(loop)
		loop.voice.stop()
		loop.voice.queue_free()
