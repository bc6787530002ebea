class_name PaneFrame
extends TextureRect
## One part of a split screen. What it holds has a viewport of its own, so it is laid out and
## lettered as if that were the window, and hears only the events that are passed to it.

## Whose it is. Null if it is nobody's.
var controller: Controller
## What it shows, if anything.
var content: Control

@onready var _inside: SubViewport = %Inside
@onready var _border: Control = %Border


func _ready() -> void:
	texture = _inside.get_texture()
	_inside.notify_mouse_entered()


## Takes it from wherever it is, and frees what it held before.
func hold(control: Control) -> void:
	if content:
		_inside.remove_child(content)
		content.queue_free()
	content = control
	if control.get_parent():
		control.reparent(_inside, false)
	else:
		_inside.add_child(control)


## Has it cover that many of the window's pixels.
func cover(pixels: Rect2i) -> void:
	var window: Window = get_window()
	position = Vector2(pixels.position) / window.content_scale_factor
	size = Vector2(pixels.size) / window.content_scale_factor
	_inside.size = pixels.size.maxi(2)
	_inside.size_2d_override = (_inside.size / PixelScale.for_pane(pixels.size, window)).round()


func tint_border(colour: Color) -> void:
	_border.self_modulate = colour


## Passes on an event of the window's. True if something used it.
func hear(event: InputEvent) -> bool:
	var to_units: Vector2 = Vector2(_inside.size_2d_override) / size
	var inward: Transform2D = Transform2D(0.0, -global_position).scaled(to_units)
	_inside.push_input(event.xformed_by(inward), true)
	return _inside.is_input_handled()
