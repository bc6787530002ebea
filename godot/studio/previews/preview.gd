@tool
class_name Preview
extends Exhibit
## An exhibit that is set up in the Inspector, and follows the config as it is edited.

## Under the moon and her lantern, or in the colours that its genome names.
@export var is_night: bool = false:
	set(wanted):
		is_night = wanted
		rearrange()
## A season changes only the palette.
@export_enum("Spring", "Summer", "Autumn", "Winter") var season: int = 1:
	set(wanted):
		season = wanted
		rearrange()

var workshop: Workshop
var easel: Easel = Easel.new()

var _revision: int = Workshop.NO_REVISION


func _ready() -> void:
	workshop = Workshop.shared()
	easel.arrived.connect(_on_arrived)


func _process(delta: float) -> void:
	super(delta)
	if _revision != workshop.revision():
		_revision = workshop.revision()
		easel.order(workshop.content, sets(), settings())
	easel.work()


func _validate_property(property: Dictionary) -> void:
	var names: PackedStringArray = options_for(property["name"]) if workshop else []
	if names:
		property["hint"] = PROPERTY_HINT_ENUM
		property["hint_string"] = ",".join(names)


func _get_configuration_warnings() -> PackedStringArray:
	if workshop == null:
		return []
	var trouble: String = workshop.content.problem() + (easel.book.problem if easel.book else "")
	return [trouble] if trouble else []


## The sprite sets that it is drawn from.
func sets() -> PackedStringArray:
	return []


## Knobs to lay over the config for those, as `FILE.KEY=VALUE`.
func settings() -> PackedStringArray:
	return []


## What the Inspector offers for a property, if the config decides that.
func options_for(_property: String) -> PackedStringArray:
	return []


## Picks what to show from the sets.
func arrange(_from: Sketchbook) -> void:
	pass


func rearrange() -> void:
	if easel.book != null:
		easel.book.light(is_night, season)
		arrange(easel.book)


## Call it when `sets` or `settings` would give something else.
func reorder() -> void:
	_revision = Workshop.NO_REVISION


func _on_arrived() -> void:
	rearrange()
	notify_property_list_changed()
	update_configuration_warnings()
