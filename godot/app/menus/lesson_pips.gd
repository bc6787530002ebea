class_name LessonPips
extends Control
## A pip for each lesson, lit once it is learnt.

const PIP: Vector2 = Vector2(3.0, 3.0)
const APART: float = 4.0

@export var lit: Color = Color(0.27, 1.0, 0.69)
@export var unlit: Color = Color(0.35, 0.3, 0.52)

var _learnt: Array = []


func _draw() -> void:
	for index: int in _learnt.size():
		draw_rect(Rect2(Vector2(index * APART, 0.0), PIP), lit if _learnt[index] else unlit)


## Whether each lesson is learnt, in order.
func show_learnt(learnt: Array) -> void:
	if learnt != _learnt:
		_learnt = learnt
		custom_minimum_size = PIP + Vector2.RIGHT * APART * (learnt.size() - 1)
		queue_redraw()
