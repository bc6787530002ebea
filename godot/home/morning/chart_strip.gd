class_name ChartStrip
extends Control
## One line of the night's chart, scaled to its own peak and drawn a column of pixels at a time.

const LEAST_PLOT: float = 14.0

## Its key in `Night.readings`.
@export var line: String
## It takes the peak.
@export var title: String
@export var colour: Color = Color.WHITE

var _values: PackedFloat32Array = []
var _peak: float = 0.0

@onready var _title: Label = %Title


func _ready() -> void:
	_title.minimum_size_changed.connect(update_minimum_size)


func _get_minimum_size() -> Vector2:
	return (%Title as Label).get_minimum_size() + Vector2(0.0, LEAST_PLOT)


func _draw() -> void:
	if _values.is_empty():
		return
	var before: float = _top_at(0)
	for column: int in int(size.x):
		var top: float = _top_at(column)
		draw_rect(Rect2(column, top, 1.0, size.y - top), Color(colour, 0.28))
		draw_rect(Rect2(column, minf(top, before), 1.0, absf(top - before) + 1.0), colour)
		before = top


## A line that is out of some total takes that, `full`, for its peak.
func show_line(values: PackedFloat32Array, full: float = 0.0) -> void:
	_values = values
	_peak = maxf(full, Array(values).max() if values else 0.0)
	_title.text = tr(title) % _peak
	_title.add_theme_color_override(&"font_color", colour.lerp(Color.WHITE, 0.5))
	queue_redraw()


func _top_at(column: int) -> float:
	var value: float = _values[int(column * _values.size() / size.x)]
	return roundf(lerpf(size.y - 1.0, _title.get_rect().end.y, value / maxf(_peak, 1.0)))
