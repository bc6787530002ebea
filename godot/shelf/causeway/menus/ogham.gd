@tool
class_name Ogham
extends Control
## A rule under a heading, with a word cut across it in the old Irish alphabet.

## In fives: strokes below the line, above it, slanting across it, and notches on it.
const LETTERS: String = "blfsnhdtcqmgŋzraouei"
## Where each five's strokes begin and end, from the line.
const STROKES: Array[Vector4] = [
	Vector4(0, 0, 0, 5), Vector4(0, -4, 0, 1), Vector4(2, -4, -2, 5), Vector4(0, -2, 0, 3)
]
const BETWEEN_STROKES: float = 3.0
const BETWEEN_LETTERS: float = 5.0
const HEIGHT: float = 9.0

@export var word: String = "":
	set(value):
		word = value
		queue_redraw()
@export var colour: Color = Color(0.66, 0.44, 0.23)


func _init() -> void:
	mouse_filter = MOUSE_FILTER_IGNORE


func _get_minimum_size() -> Vector2:
	return Vector2(0.0, HEIGHT)


func _draw() -> void:
	var ends: PackedVector2Array = []
	var along: float = 0.0
	for letter: String in word:
		var index: int = LETTERS.find(letter)
		var stroke: Vector4 = STROKES[floori(index / 5.0)]
		for _count: int in index % 5 + 1:
			ends.append(Vector2(along + stroke.x, stroke.y))
			ends.append(Vector2(along + stroke.z, stroke.w))
			along += BETWEEN_STROKES
		along += BETWEEN_LETTERS
	var line: float = floorf(size.y / 2.0)
	draw_rect(Rect2(0.0, line, size.x, 1.0), colour)
	if not ends.is_empty() and along < size.x:
		draw_set_transform(Vector2(floorf((size.x - along) / 2.0) + 0.5, line))
		draw_multiline(ends, colour, 1.0)
