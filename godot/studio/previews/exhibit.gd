@tool
class_name Exhibit
extends Control
## Draws one thing from a sketchbook: a posed creature, or clips laid over one another.

const FRAMES_PER_SECOND: float = 6.0
## A posed creature is redrawn this often.
const POSES_PER_SECOND: float = 15.0
const EVERY_FRAME: int = -1
const SEASONS: PackedStringArray = ["spring", "summer", "autumn", "winter"]

## Screen pixels to an art pixel.
@export_range(1, 8) var zoom: int = 2:
	set(times):
		zoom = times
		update_minimum_size()
		queue_redraw()

var _book: Sketchbook
var _pose: Pose
var _clips: PackedStringArray = []
var _frame: int = EVERY_FRAME
var _bounds: Rect2 = Rect2()
var _seconds: float = 0.0


func _init() -> void:
	texture_filter = TEXTURE_FILTER_NEAREST


func _process(delta: float) -> void:
	var tick: int = floori(_seconds * POSES_PER_SECOND)
	_seconds += delta
	var moves: bool = _pose != null or _frame == EVERY_FRAME
	if moves and is_visible_in_tree() and floori(_seconds * POSES_PER_SECOND) != tick:
		queue_redraw()


func _get_minimum_size() -> Vector2:
	return _bounds.size * zoom


func _draw() -> void:
	if _book == null:
		return
	var slack: Vector2 = (size - _bounds.size * zoom) * Vector2(0.5, 1.0)
	draw_set_transform((slack - _bounds.position * zoom).floor(), 0.0, Vector2.ONE * zoom)
	if _pose != null:
		_book.draw_pose(self, _pose, _seconds)
	for clip: String in _clips:
		var passed: int = floori(_seconds * FRAMES_PER_SECOND)
		_book.draw_frame(self, clip, passed if _frame == EVERY_FRAME else _frame)


func show_pose(book: Sketchbook, pose: Pose) -> void:
	_clips = []
	_show(book, pose, book.pose_bounds(pose))


## One frame of each clip, or with `EVERY_FRAME`, all in turn.
func show_clips(book: Sketchbook, clips: PackedStringArray, frame: int) -> void:
	_clips = clips
	_frame = frame
	var bounds: Rect2 = Rect2()
	for clip: String in clips:
		for each: int in range(book.frames(clip)) if frame == EVERY_FRAME else [frame]:
			var covered: Rect2 = book.frame_bounds(clip, each)
			if covered.has_area():
				bounds = bounds.merge(covered) if bounds.has_area() else covered
	_show(book, null, bounds)


func has_picture() -> bool:
	return _bounds.has_area()


func _show(book: Sketchbook, pose: Pose, bounds: Rect2) -> void:
	_book = book
	_pose = pose
	_bounds = bounds
	update_minimum_size()
	queue_redraw()
