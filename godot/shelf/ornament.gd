@tool
class_name Ornament
extends Control
## One of the shelf's pictures, with its pivot on this node's middle and its pixels on the grid.

@export var texture: Texture2D:
	set(value):
		texture = value
		queue_redraw()
## If not zero, the picture is repeated at this spacing to fill the node.
@export var tile: Vector2 = Vector2.ZERO


func _init() -> void:
	mouse_filter = MOUSE_FILTER_IGNORE


func _draw() -> void:
	if texture == null:
		return
	var middle: Vector2 = (size / 2.0).floor()
	var reach: Vector2i = Vector2i((middle / tile).ceil()) if tile else Vector2i.ZERO
	for row: int in range(-reach.y, reach.y + 1):
		for column: int in range(-reach.x, reach.x + 1):
			ShelfArt.draw(self, texture, middle + tile * Vector2(column, row))
