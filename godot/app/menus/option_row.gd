class_name OptionRow
extends HFlowContainer
## Tiles to pick from. Its owner says which are chosen.

signal picked(id: String)
## The focus or the cursor has come to a tile.
signal pointed(tile: OptionTile)

const TILE: PackedScene = preload("res://godot/app/menus/option_tile.tscn")

@export var tile_size: Vector2 = Vector2(26, 24):
	set(value):
		tile_size = value
		for tile: OptionTile in tiles():
			tile.custom_minimum_size = tile_size
## Whether the tiles share out the row's width.
@export var is_filled: bool = false
## The tiles' variation of the theme, if it is not the usual one.
@export var tile_look: StringName


func add(id: String, words: String, about: String) -> OptionTile:
	var tile: OptionTile = TILE.instantiate()
	tile.name = id
	tile.id = id
	tile.text = words
	tile.about = about
	tile.icon_alignment = HORIZONTAL_ALIGNMENT_LEFT if words else HORIZONTAL_ALIGNMENT_CENTER
	tile.theme_type_variation = &"Tile" if words else &"PictureTile"
	if tile_look:
		tile.theme_type_variation = tile_look
	tile.custom_minimum_size = tile_size
	tile.size_flags_horizontal = SIZE_EXPAND_FILL if is_filled else SIZE_FILL
	tile.pressed.connect(picked.emit.bind(id))
	tile.focus_entered.connect(pointed.emit.bind(tile))
	tile.mouse_entered.connect(pointed.emit.bind(tile))
	add_child(tile)
	return tile


func tiles() -> Array[OptionTile]:
	var all: Array[OptionTile] = []
	all.assign(get_children())
	return all


func mark(chosen: PackedStringArray) -> void:
	for tile: OptionTile in tiles():
		tile.set_pressed_no_signal(tile.id in chosen)
