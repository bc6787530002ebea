class_name CausewayHeroPad
extends Control
## The cross that steps the hero. A thumb may roll from one arm to the next.

## Of the pad's width, the middle that steps nowhere.
const DEAD_SHARE: float = 0.1
const ARROW: PackedVector2Array = [Vector2(7, 0), Vector2(-4, 9), Vector2(-4, -9)]

## The step that is held; empty if none is.
var lit: String = "":
	set(value):
		lit = value
		queue_redraw()


func _draw() -> void:
	var arm: Vector2 = (size / 3.0).floor()
	for step: String in CausewayButtons.STEPS:
		var way: Vector2 = CausewayButtons.STEPS[step]
		var area: Rect2 = Rect2((Vector2.ONE + way) * arm, arm)
		draw_style_box(
			get_theme_stylebox(&"hover" if step == lit else &"normal", &"StoneButton"), area
		)
		var aim: Transform2D = Transform2D(way.angle(), area.get_center())
		draw_colored_polygon(aim * ARROW, CausewayInks.GOLD if step == lit else CausewayInks.PLAIN)


## The step under a point of the screen, which may have strayed off the pad.
func step_at(point: Vector2) -> String:
	var lean: Vector2 = point - get_global_rect().get_center()
	if lean.length() < size.x * DEAD_SHARE:
		return ""
	var way: Vector2i = Vector2i.ZERO
	var axis: int = lean.abs().max_axis_index()
	way[axis] = int(signf(lean[axis]))
	return CausewayButtons.STEPS.find_key(way)
