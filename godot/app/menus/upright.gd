class_name Upright
extends Node
## Rearranges its scene while the window is taller than it is wide. Paths start at the scene's root.

## Each property, as `%Node:property`, with the value that it then has.
@export var values: Dictionary[NodePath, Variant] = {}
## Each control, with the container that it then comes last in.
@export var moves: Dictionary[NodePath, NodePath] = {}

var _is_applied: bool = false
## What puts the scene back as it was drawn, the latest change first.
var _undoing: Array[Callable] = []


static func holds_for(window: Window) -> bool:
	return window.size.y > window.size.x


func _ready() -> void:
	get_window().size_changed.connect(_follow_window)
	# Until then, the root's children cannot be moved.
	get_parent().ready.connect(_follow_window, CONNECT_ONE_SHOT)


func _follow_window() -> void:
	# Its screen may have been taken away, and not yet freed.
	if not is_inside_tree() or holds_for(get_window()) == _is_applied:
		return
	var focused: Control = get_viewport().gui_get_focus_owner()
	_is_applied = not _is_applied
	if _is_applied:
		_apply()
	else:
		_undo()
	# A control loses the focus as it moves.
	if focused and focused.is_visible_in_tree():
		focused.grab_focus()
	if not get_tree().process_frame.is_connected(_sort_again):
		get_tree().process_frame.connect(_sort_again, CONNECT_ONE_SHOT)


## The engine misses a least size that changes and changes back in one frame, as a flow's may.
func _sort_again() -> void:
	get_parent().propagate_call(&"queue_sort")


func _apply() -> void:
	for path: NodePath in values:
		var node: Node = get_parent().get_node(path)
		var property: NodePath = NodePath(path.get_concatenated_subnames())
		_undoing.push_front(node.set_indexed.bind(property, node.get_indexed(property)))
		node.set_indexed(property, values[path])
	for path: NodePath in moves:
		var node: Node = get_parent().get_node(path)
		_undoing.push_front(_move.bind(node, node.get_parent(), node.get_index()))
		_move(node, get_parent().get_node(moves[path]), -1)


func _undo() -> void:
	for step: Callable in _undoing:
		step.call()
	_undoing.clear()


func _move(node: Node, parent: Node, index: int) -> void:
	node.reparent(parent, false)
	parent.move_child(node, index)
