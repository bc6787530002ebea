class_name CausewayFog
extends Sprite2D
## The hero's light: a pixel to a cell, stretched smoothly and multiplied into the ground.

## By a run's `SIGHT_` constants.
## Stone that was never seen still shows its shape, since pieces land on it.
@export
var lights: PackedColorArray = PackedColorArray([Color("8c8cb4"), Color("b8bcdc"), Color.WHITE])
@export var seconds_to_shift: float = 0.18

var _cells: Vector2i
var _sights: PackedByteArray
var _light: Image
var _shift: Tween


func open(cells: Vector2i, sights: PackedByteArray) -> void:
	_cells = cells
	_sights = sights
	# A pixel more on each side lights the walls.
	_light = Image.create_empty(cells.x + 2, cells.y + 2, false, Image.FORMAT_RGB8)
	texture = ImageTexture.create_from_image(_light)
	_move_towards_sights(1.0)


func show_sights(sights: PackedByteArray) -> void:
	if sights == _sights:
		return
	_sights = sights
	if _shift != null:
		_shift.kill()
	_shift = create_tween()
	_shift.tween_method(_move_towards_sights, 0.0, 1.0, seconds_to_shift)


func is_in_view(cell: Vector2i) -> bool:
	return _sight_of(cell) == CausewayRun.SIGHT_VISIBLE


func _sight_of(cell: Vector2i) -> int:
	var nearest: Vector2i = cell.clamp(Vector2i.ZERO, _cells - Vector2i.ONE)
	return _sights[nearest.y * _cells.x + nearest.x]


func _move_towards_sights(share: float) -> void:
	for y: int in _light.get_height():
		for x: int in _light.get_width():
			var wanted: Color = lights[_sight_of(Vector2i(x - 1, y - 1))]
			_light.set_pixel(x, y, _light.get_pixel(x, y).lerp(wanted, share))
	(texture as ImageTexture).update(_light)
