class_name Trackpad
extends Node
## A Mac's trackpad and Magic Mouse send gestures, and never the wheel. Of those that no menu takes,
## this makes a scroll into turns of the wheel, and a pinch into zooming.

## Godot makes a unit of about 33 points of scrolling.
const SCROLL_STEP: float = 3.0
## A pause this long ends a gesture, and what was left over of it is forgotten.
const SECONDS_BETWEEN_GESTURES: float = 0.3

## In steps: down the page, and larger.
var _scrolled: float = 0.0
var _magnified: float = 0.0
var _seconds_idle: float = 0.0


func _process(delta: float) -> void:
	_seconds_idle += delta
	if _seconds_idle > SECONDS_BETWEEN_GESTURES:
		_scrolled = 0.0
		_magnified = 0.0


func _unhandled_input(event: InputEvent) -> void:
	if event is InputEventMagnifyGesture:
		_seconds_idle = 0.0
		_magnify((event as InputEventMagnifyGesture).factor)
	# Wayland scrolls by the wheel, and its pan is only the drift of a pinch.
	elif event is InputEventPanGesture and DisplayServer.get_name() != "Wayland":
		_seconds_idle = 0.0
		_scroll(event)


func _magnify(factor: float) -> void:
	_magnified += log(maxf(factor, 0.1)) / log(Actions.PINCH_STEP)
	if absf(_magnified) >= 1.0:
		Actions.tap(&"zoom_in" if _magnified > 0.0 else &"zoom_out")
		_magnified = 0.0


func _scroll(pan: InputEventPanGesture) -> void:
	_scrolled += pan.delta.y / SCROLL_STEP
	if absf(_scrolled) < 1.0:
		return
	for is_pressed: bool in [true, false]:
		var turn: InputEventMouseButton = InputEventMouseButton.new()
		turn.button_index = MOUSE_BUTTON_WHEEL_DOWN if _scrolled > 0.0 else MOUSE_BUTTON_WHEEL_UP
		turn.pressed = is_pressed
		turn.position = get_viewport().get_final_transform() * pan.position
		turn.global_position = turn.position
		Input.parse_input_event(turn)
	_scrolled = 0.0
