class_name Board
extends Control
## A square board that fills its node in whole screen pixels, and turns every device into cells.
##
## A press picks a cell, and letting go over another drags to it. Keys and pads steer a cursor,
## which hands the focus on when it would leave the board.

signal picked(cell: Vector2i)
signal dragged(from: Vector2i, to: Vector2i)

const CELL: Vector2 = Vector2(28, 24)
const NOWHERE: Vector2i = Vector2i(-1, -1)
const PIECE: PackedScene = preload("res://godot/shelf/board/board_piece.tscn")
## Pieces stand a little below the middle of their cells, so that they hide less of the one behind.
const FOOTING: Vector2 = Vector2(0, 5)
const WAYS: Dictionary[StringName, Vector2i] = {
	&"ui_up": Vector2i.UP,
	&"ui_down": Vector2i.DOWN,
	&"ui_left": Vector2i.LEFT,
	&"ui_right": Vector2i.RIGHT,
}
const SECONDS_BEFORE_REPEAT: float = 0.32
const SECONDS_BETWEEN_REPEATS: float = 0.09
const JOLT: float = 2.0

## How much is drawn beyond the cells, at the left and top and then at the right and bottom.
@export var rim_before: Vector2 = Vector2(14, 14)
@export var rim_after: Vector2 = Vector2(14, 14)

## Cells along a side.
var across: int = 7:
	set(value):
		across = value
		_fit()
var cursor: Vector2i = Vector2i.ZERO:
	set(value):
		cursor = value
		marks.cursor = cursor if has_focus() else NOWHERE

var _pressed_on: Vector2i = NOWHERE
var _held: StringName = &""
var _seconds_until_repeat: float = 0.0
var _rest: Vector2

@onready var marks: BoardMarks = %Marks
@onready var _stage: Node2D = %Stage
@onready var _pieces: Node2D = %Pieces


func _ready() -> void:
	resized.connect(_fit)
	get_window().size_changed.connect(_fit)
	for change: Signal in [focus_entered, focus_exited]:
		change.connect(func() -> void: cursor = cursor)
	_fit()


## A pad does not repeat by itself, and a stick sends an event for every tremor.
func _process(delta: float) -> void:
	if _held and not (has_focus() and Input.is_action_pressed(_held)):
		_held = &""
	_seconds_until_repeat -= delta
	if _held and _seconds_until_repeat <= 0.0:
		_seconds_until_repeat = SECONDS_BETWEEN_REPEATS
		_steer(WAYS[_held])


func _gui_input(event: InputEvent) -> void:
	if event is InputEventMouse:
		_point(event)
	elif event.is_action_pressed(&"ui_accept"):
		accept_event()
		picked.emit(cursor)
	else:
		for action: StringName in WAYS:
			if event.is_action_pressed(action, true):
				_hold(action, event is InputEventJoypadMotion or event.is_echo())


static func middle_of(cell: Vector2i) -> Vector2:
	return (Vector2(cell) + Vector2(0.5, 0.5)) * CELL


static func footing_of(cell: Vector2i) -> Vector2:
	return middle_of(cell) + FOOTING


## Where the middle of a cell is in the window, in its pixels.
func point_of(cell: Vector2i) -> Vector2:
	return get_window().get_final_transform() * _stage.to_global(middle_of(cell))


func holds(cell: Vector2i) -> bool:
	return Rect2i(0, 0, across, across).has_point(cell)


func add_piece(picture: String, cell: Vector2i) -> BoardPiece:
	var piece: BoardPiece = PIECE.instantiate()
	_pieces.add_child(piece)
	piece.texture = ShelfArt.picture(picture)
	piece.position = footing_of(cell)
	return piece


func clear() -> void:
	for piece: Node in _pieces.get_children():
		_pieces.remove_child(piece)
		piece.queue_free()
	marks.clear()


## The knock of a capture.
func jolt() -> void:
	var reach: float = 0.0 if Settings.reduced_motion else JOLT * Settings.shake
	var shake: Callable = func(left: float) -> void:
		_stage.position = _rest + Vector2(0, roundf(reach * left * cos((1.0 - left) * TAU * 1.5)))
	create_tween().tween_method(shake, 1.0, 0.0, 0.2)


func celebrate(cell: Vector2i) -> void:
	var confetti: CPUParticles2D = %Confetti
	if not Settings.reduced_motion:
		confetti.position = middle_of(cell)
		confetti.restart()


func _fit() -> void:
	if not is_node_ready() or not is_inside_tree():
		return
	var whole: Vector2 = CELL * across + rim_before + rim_after
	var pixels: float = get_window().content_scale_factor
	var room: Vector2 = size / whole * pixels
	var zoom: float = maxf(floorf(minf(room.x, room.y)), 1.0) / pixels
	_stage.scale = Vector2.ONE * zoom
	_rest = ((size - whole * zoom) / 2.0 + rim_before * zoom).round()
	_stage.position = _rest


func _point(event: InputEventMouse) -> void:
	var cell: Vector2i = Vector2i(
		(_stage.transform.affine_inverse() * event.position / CELL).floor()
	)
	if not holds(cell):
		return
	cursor = cell
	var click: InputEventMouseButton = event as InputEventMouseButton
	if click == null or click.button_index != MOUSE_BUTTON_LEFT:
		return
	if click.pressed:
		_pressed_on = cell
		picked.emit(cell)
		return
	if _pressed_on != NOWHERE and _pressed_on != cell:
		dragged.emit(_pressed_on, cell)
	_pressed_on = NOWHERE


func _hold(action: StringName, may_be_stale: bool) -> void:
	if may_be_stale and action == _held:
		accept_event()
	elif _steer(WAYS[action]):
		accept_event()
		_held = action
		_seconds_until_repeat = SECONDS_BEFORE_REPEAT


func _steer(way: Vector2i) -> bool:
	if not holds(cursor + way):
		return false
	cursor += way
	Interface.play(&"move")
	return true
