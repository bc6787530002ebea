extends WardrobeSection
## A colour for each part of her: pick the part, then slide its hue, saturation and value.

const SHADES: int = 24

@export var swatch: Texture2D

var _part: String = "hair"

@onready var _row: OptionRow = %Parts
@onready var _sliders: Array[HSlider] = [%Hue, %Saturation, %Value]


func _offer() -> void:
	for part: String in profile.wardrobe().colours:
		var tile: OptionTile = _row.add(part, Names.of(part), Names.of(part))
		tile.icon = swatch
		tile.alignment = HORIZONTAL_ALIGNMENT_LEFT
	_row.picked.connect(_pick)
	_row.pointed.connect(_on_pointed)
	for axis: int in _sliders.size():
		_sliders[axis].value_changed.connect(_dye.bind(axis))
		var track: Control = _sliders[axis].get_child(0)
		track.draw.connect(_draw_track.bind(track, axis))


func _show_outfit() -> void:
	_row.mark([_part])
	for tile: OptionTile in _row.tiles():
		for state: String in ["normal", "hover", "pressed", "hover_pressed", "focus"]:
			tile.add_theme_color_override("icon_%s_color" % state, _rgb(profile.colour(tile.id)))
	for axis: int in _sliders.size():
		_sliders[axis].set_value_no_signal(profile.colour(_part)[axis])
		(_sliders[axis].get_child(0) as Control).queue_redraw()


func _pick(part: String) -> void:
	_part = part
	_show_outfit()


func _dye(value: float, axis: int) -> void:
	var colour: Vector3 = profile.colour(_part)
	colour[axis] = value
	profile.dye(_part, colour)
	_show_outfit()
	changed.emit()


## Shows what the part would be at each place along a slider.
func _draw_track(track: Control, axis: int) -> void:
	var colour: Vector3 = profile.colour(_part)
	for shade: int in SHADES:
		colour[axis] = (shade + 0.5) / SHADES
		var left: float = floorf(track.size.x * shade / SHADES)
		track.draw_rect(Rect2(left, 0.0, track.size.x - left, track.size.y), _rgb(colour))


func _rgb(colour: Vector3) -> Color:
	return Color.from_hsv(colour.x, colour.y, colour.z)
