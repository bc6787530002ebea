class_name Figure
extends Control
## Shows a loop of cutouts, with their pivot at its own origin.

## With none, it rests on the frame that it is given.
@export var frames_per_second: float = 0.0

var frames: Array[Cutout] = []:
	set(cutouts):
		frames = cutouts
		queue_redraw()
var frame: int = 0:
	set(index):
		if index != frame:
			frame = index
			queue_redraw()

var _seconds: float = 0.0


func _process(delta: float) -> void:
	if frames_per_second > 0.0 and not Settings.reduced_motion:
		_seconds += delta
		frame = int(_seconds * frames_per_second)


func _draw() -> void:
	if not frames.is_empty():
		draw_texture(cutout().texture, cutout().corner)


func cutout() -> Cutout:
	return frames[frame % frames.size()]


## What its frames cover between them, from the pivot.
func bounds() -> Rect2:
	var whole: Rect2 = Rect2()
	for each: Cutout in frames:
		var one: Rect2 = Rect2(each.corner, each.texture.get_size())
		whole = whole.merge(one) if whole.has_area() else one
	return whole
