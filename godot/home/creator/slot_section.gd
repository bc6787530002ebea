extends WardrobeSection
## The options for one slot, each pictured on her.

@export var slot: String
@export var pose: String = "stand"
## The part of her that each tile shows, from her feet.
@export var crop: Rect2 = Rect2(-18, -56, 36, 36)
@export_range(1, 3) var zoom: int = 1
## What she wears in other slots for the pictures, so that nothing is hidden.
@export var instead: Dictionary = {}

@onready var _title: Label = %Title
@onready var _row: OptionRow = %Row


func _offer() -> void:
	visible = not profile.options_for(slot).is_empty()
	_title.text = Names.of(slot)
	var border: StyleBox = get_theme_stylebox(&"normal", &"PictureTile")
	_row.tile_size = crop.size * zoom + border.get_minimum_size()
	for option: String in profile.options_for(slot):
		var tile: OptionTile = _row.add(option, "", Names.of(option))
		tile.expand_icon = true
		tile.accessibility_name = tile.about
		tile.lock(profile.lock_on("%s/%s" % [slot, option]))
	_row.picked.connect(_wear)
	_row.pointed.connect(_on_pointed)


func _show_outfit() -> void:
	_row.mark([profile.worn(slot)])
	for tile: OptionTile in _row.tiles():
		var options: Dictionary = instead.merged({slot: tile.id})
		tile.icon = _cropped(
			illustrator.witch_trying(profile, pose, options.keys(), options.values())
		)


func _wear(option: String) -> void:
	profile.wear(slot, option)
	_row.mark([option])
	changed.emit()


func _cropped(cutout: Cutout) -> AtlasTexture:
	var wanted: Rect2 = Rect2(crop.position - cutout.corner, crop.size)
	var picture: AtlasTexture = AtlasTexture.new()
	picture.atlas = cutout.texture
	picture.region = wanted.intersection(Rect2(Vector2.ZERO, cutout.texture.get_size()))
	picture.margin = Rect2(
		picture.region.position - wanted.position, crop.size - picture.region.size
	)
	return picture
