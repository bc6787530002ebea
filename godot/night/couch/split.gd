class_name Split
extends Control
## Shares the window among the players' frames: halves for two, and quarters for more. The quarter
## that three leave over has the map.

const FRAME: PackedScene = preload("res://godot/night/couch/pane_frame.tscn")
const OVERVIEW: PackedScene = preload("res://godot/night/couch/overview.tscn")

## In reading order.
var frames: Array[PaneFrame] = []
## Null unless there is a quarter to spare.
var overview: Overview:
	get:
		return _spare.content if _spare else null

var _spare: PaneFrame


## The parts of a window of that size, for so many frames. They meet on whole units of the menus.
static func parts(window: Vector2i, pixels_per_unit: int, count: int) -> Array[Rect2i]:
	var half: Vector2i = Vector2i((window / (2.0 * pixels_per_unit)).round()) * pixels_per_unit
	if count <= 2:
		half[window.min_axis_index()] = window[window.min_axis_index()]
	var all: Array[Rect2i] = [
		Rect2i(Vector2i.ZERO, half),
		Rect2i(half.x, 0, window.x - half.x, half.y),
		Rect2i(0, half.y, half.x, window.y - half.y),
		Rect2i(half, window - half),
	]
	return all.filter(func(part: Rect2i) -> bool: return part.has_area())


func _ready() -> void:
	resized.connect(_arrange)
	get_window().size_changed.connect(_arrange, CONNECT_DEFERRED)


func add(controller: Controller) -> PaneFrame:
	frames.append(_new_frame())
	frames[-1].controller = controller
	_arrange()
	return frames[-1]


func remove(frame: PaneFrame) -> void:
	frames.erase(frame)
	remove_child(frame)
	frame.queue_free()
	_arrange()


func _new_frame() -> PaneFrame:
	var frame: PaneFrame = FRAME.instantiate()
	add_child(frame)
	return frame


func _arrange() -> void:
	if not is_inside_tree():
		return
	var window: Window = get_window()
	var rects: Array[Rect2i] = parts(window.size, PixelScale.for_window(window), frames.size())
	var wants_spare: bool = frames.size() == 3
	if wants_spare and _spare == null:
		_spare = _new_frame()
		_spare.hold(OVERVIEW.instantiate())
	elif _spare and not wants_spare:
		_spare.queue_free()
		_spare = null
	var all: Array = frames + ([_spare] if _spare else [])
	for index: int in mini(all.size(), rects.size()):
		(all[index] as PaneFrame).cover(rects[index])
