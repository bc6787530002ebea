@tool
class_name ForestPreview
extends Control
## Shows a patch of a real island, drawn just as the game draws it.

const WORLD_FRAME: PackedScene = preload("res://godot/studio/previews/world_frame.tscn")
const HOME: String = "home"

## The island's seed: a number, or any text.
@export var night_seed: String = "7":
	set(wanted):
		night_seed = wanted
		_revision = Workshop.NO_REVISION
## The kind of area to look at. The one nearest along the ley line is taken.
@export var area: String = "old_oaks":
	set(wanted):
		area = wanted
		_revision = Workshop.NO_REVISION
## The time of year.
@export_enum("spring", "summer", "autumn", "winter") var season: String = "summer":
	set(wanted):
		season = wanted
		_revision = Workshop.NO_REVISION
## The night's weather.
@export_enum("clear", "mist", "rain", "snow") var weather: String = "clear":
	set(wanted):
		weather = wanted
		_revision = Workshop.NO_REVISION
## Whether time passes, so that wind blows, rain falls and animals wander.
@export var is_playing: bool = false
## A world whose look, light and camera values it follows, in place of the saved ones.
@export var model: World

var _workshop: Workshop
var _revision: int = Workshop.NO_REVISION
var _night: Night
var _frame: WorldFrame
var _trouble: String = ""


func _ready() -> void:
	_workshop = Workshop.shared()
	_frame = WORLD_FRAME.instantiate()
	add_child(_frame)


func _process(delta: float) -> void:
	if not is_visible_in_tree():
		return
	if _revision != _workshop.revision():
		_revision = _workshop.revision()
		_begin()
	if _night == null:
		return
	if model != null:
		_frame.dress_like(model)
	if is_playing:
		_night.frame(delta)
		_frame.world.draw_frame(delta)


func _get_minimum_size() -> Vector2:
	return Vector2(320.0, 180.0)


func _validate_property(property: Dictionary) -> void:
	if property["name"] == "area" and _workshop != null:
		property["hint"] = PROPERTY_HINT_ENUM
		property["hint_string"] = ",".join(
			PackedStringArray([HOME]) + _workshop.content.ids("areas")
		)


func _get_configuration_warnings() -> PackedStringArray:
	return [_trouble] if _trouble else []


func has_picture() -> bool:
	return _night != null


func _begin() -> void:
	_night = _workshop.night(night_seed, ["--season=" + season, "--weather=" + weather])
	if _night != null:
		_frame.begin(_night, _places_to_watch())
	update_configuration_warnings()


func _places_to_watch() -> PackedVector2Array:
	_trouble = ""
	for plot: Plot in Survey.plots(_night):
		if plot.kind == area:
			return [plot.stone]
	if area != HOME:
		_trouble = 'The island of this seed has no "%s". Try another seed.' % area
	return []
