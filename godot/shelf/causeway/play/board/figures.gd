class_name CausewayFigures
extends Node2D
## Keeps a figure for the hero and for each monster in view.

const HERO: int = -1

@export var figure_scene: PackedScene

var _by_id: Dictionary[int, CausewayFigure] = {}


## Null if it is not in view.
func find(id: int) -> CausewayFigure:
	return _by_id.get(id)


func hero() -> CausewayFigure:
	return _by_id[HERO]


## Whether nobody stands in the cell above.
func has_headroom(cell: Vector2i) -> bool:
	for figure: CausewayFigure in _by_id.values():
		if figure.facts["cell"] == cell + Vector2i.UP:
			return false
	return true


## Leaves a figure on the board after the rules have dropped it, until it is told to fall.
func release(id: int) -> void:
	_by_id.erase(id)


func clear() -> void:
	_by_id.clear()
	for figure: Node in get_children():
		figure.queue_free()


func show_figures(figures: Array[Dictionary]) -> void:
	var gone: Dictionary[int, CausewayFigure] = _by_id.duplicate()
	for facts: Dictionary in figures:
		if not gone.erase(facts["id"]):
			_add(facts["id"])
		_by_id[facts["id"]].show_facts(facts)
	for id: int in gone:
		gone[id].vanish()
		release(id)
	hero().marks.has_headroom = has_headroom(hero().facts["cell"])


func _add(id: int) -> void:
	_by_id[id] = figure_scene.instantiate()
	add_child(_by_id[id])
	_by_id[id].appear()
