@tool
class_name WorldFrame
extends SubViewportContainer
## Holds a `World` in part of a screen. A world fills its window, so it is given one of its own.

const WORLD: String = "res://godot/night/world/world.tscn"
const RUNS_IN_EDITOR: GDScript = preload("res://godot/studio/previews/editor_world.gd")
const EXPORTED: int = PROPERTY_USAGE_EDITOR | PROPERTY_USAGE_STORAGE

var world: World

var _watched: PackedVector2Array = []

@onready var _window: Window = %Window


func _ready() -> void:
	resized.connect(_fit, CONNECT_DEFERRED)


## Shows `night`, looking at the first of `places`, or with none, at the witch.
func begin(night: Night, places: PackedVector2Array) -> void:
	if world == null:
		_add_world()
	_window.size = size.max(Vector2.ONE)
	world.view.begin(Seat.own_in(night))
	look_at_places(places)


## Cuts to the first of `places`, or with none, to the witch.
func look_at_places(places: PackedVector2Array) -> void:
	_watched = places
	world.view.watch(places)
	# The first may change the zoom, and with it how much is in view.
	world.settle()
	world.settle()
	world.draw_frame(0.0)


## Takes the exported values of another world and of its `Look`.
func dress_like(model: World) -> void:
	if _copy(model, world, &"Control") + _copy(model.get_node(^"%Look"), world.look, &"Node") > 0:
		look_at_places(_watched)


func _add_world() -> void:
	# A world writes into its meshes and materials, so each needs its own.
	var scene: PackedScene = ResourceLoader.load(WORLD, "", ResourceLoader.CACHE_MODE_IGNORE)
	world = scene.instantiate()
	if Engine.is_editor_hint():
		var saved: World = scene.instantiate()
		world.set_script(RUNS_IN_EDITOR)
		_copy(saved, world, &"Control")
		saved.free()
	_window.add_child(world)
	# A window changes size as it leaves the tree, and its world, having left first, must not hear.
	world.tree_exiting.connect(_window.set_block_signals.bind(true))
	world.tree_entered.connect(_window.set_block_signals.bind(false))


## Copies what `from` exports beyond the class `base`, and says how many values differed.
func _copy(from: Node, to: Node, base: StringName) -> int:
	var differences: int = 0
	var inherited: Array = ClassDB.class_get_property_list(base).map(_name_of)
	for property: Dictionary in from.get_property_list():
		var key: String = property["name"]
		var is_own: bool = property["usage"] & EXPORTED == EXPORTED and key not in inherited
		if is_own and property["type"] != TYPE_OBJECT and from.get(key) != to.get(key):
			to.set(key, from.get(key))
			differences += 1
	return differences


func _name_of(property: Dictionary) -> String:
	return property["name"]


func _fit() -> void:
	if world != null:
		_window.size = size.max(Vector2.ONE)
		look_at_places(_watched)
