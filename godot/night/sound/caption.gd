class_name Caption
extends PanelContainer
## The words for one sound, with an arrow to where it came from.

const SECONDS: float = 3.5
const FADE_SECONDS: float = 0.5
## Metres within which a sound is at her side, and has no direction.
const BESIDE_HER: float = 5.0

var words: String:
	get:
		return _words.text

var _place: Vector2
var _seconds_left: float = 0.0

@onready var _words: Label = %Words
@onready var _pointer: Control = %Pointer
@onready var _arrow: Node2D = %Arrow


## `place` is infinite for a sound that is all round her.
func say(text: String, place: Vector2) -> void:
	_words.text = text
	_place = place
	_seconds_left = SECONDS


func follow(seconds: float, her_place: Vector2) -> void:
	_seconds_left -= seconds
	modulate.a = clampf(_seconds_left / FADE_SECONDS, 0.0, 1.0)
	_pointer.visible = _place.is_finite() and _place.distance_to(her_place) > BESIDE_HER
	if _pointer.visible:
		_arrow.rotation = her_place.angle_to_point(_place)
	if _seconds_left <= 0.0:
		queue_free()


## Which way the arrow points, east being to the right; zero if there is none.
func direction() -> Vector2:
	return Vector2.from_angle(_arrow.rotation) if _pointer.visible else Vector2.ZERO
