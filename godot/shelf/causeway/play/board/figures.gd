class_name CausewayFigures
extends Node2D
## Keeps a figure for the hero and for each monster in view.

@export var figure_scene: PackedScene

var _by_id: Dictionary[int, CausewayFigure] = {}
var _hero_id: int


## Null if it is not in view.
func find(id: int) -> CausewayFigure:
	return _by_id.get(id)


func hero() -> CausewayFigure:
	return _by_id[_hero_id]


## Whether nobody stands in the cell above.
func has_headroom(cell: Vector2i) -> bool:
	for figure: CausewayFigure in _by_id.values():
		if figure.actor.cell == cell + Vector2i.UP:
			return false
	return true


## Leaves a figure on the board after the rules have dropped it, until it is told to fall.
func release(id: int) -> void:
	_by_id.erase(id)


func clear() -> void:
	_by_id.clear()
	for figure: Node in get_children():
		figure.queue_free()


## The hero comes first.
func show_actors(actors: Array[CausewayActorInfo]) -> void:
	_hero_id = actors[0].id
	var gone: Dictionary[int, CausewayFigure] = _by_id.duplicate()
	for actor: CausewayActorInfo in actors:
		if not gone.erase(actor.id):
			_add(actor.id)
		_by_id[actor.id].show_actor(actor)
	for id: int in gone:
		gone[id].vanish()
		release(id)
	hero().marks.has_headroom = has_headroom(hero().actor.cell)


func _add(id: int) -> void:
	_by_id[id] = figure_scene.instantiate()
	add_child(_by_id[id])
	_by_id[id].appear()
