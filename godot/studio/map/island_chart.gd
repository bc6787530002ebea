@tool
class_name IslandChart
extends Control
## Draws a whole island: its areas, the route through them, its legends and its relics.

## An area was clicked. This is its place among the plots.
signal plot_chosen(index: int)

const PICTURE_SIDE: int = 384
const STONE_RADIUS: float = 9.0
const NUMBER_SIZE: int = 11

@export var sea: Color = Color(0.07, 0.1, 0.2)
@export var ley_line: Color = Color(1.0, 0.82, 0.5)
## The route after the wave that brings the dawn.
@export var after_dawn: Color = Color(0.75, 0.75, 0.85, 0.45)
@export var legend: Color = Color(0.45, 0.95, 1.0)
@export var relic: Color = Color(1.0, 0.45, 0.85)

var plots: Array[Plot] = []
var chosen: int = 0
## Which of `route`, `legends` and `relics` are drawn.
var layers: PackedStringArray = []

var _night: Night
var _picture: ImageTexture
var _extent: float = 1.0


func _draw() -> void:
	draw_rect(Rect2(Vector2.ZERO, size), sea)
	if _night == null:
		return
	var corner: Vector2 = Vector2.ONE * _extent
	draw_texture_rect(_picture, _to_chart() * Rect2(-corner, 2.0 * corner), false)
	if "route" in layers:
		_draw_route()
	if "legends" in layers:
		for plot: Plot in plots.filter(func(each: Plot) -> bool: return each.circle_radius > 0.0):
			var radius: float = maxf(plot.circle_radius * _to_chart().x.x, 3.0)
			draw_circle(_to_chart() * plot.circle, radius, legend, false, 1.5, true)
	if "relics" in layers:
		for place: Vector2 in _to_chart() * Survey.relics(_night):
			draw_rect(Rect2(place, Vector2.ZERO).grow(3.0), relic)
	for plot: Plot in plots:
		_draw_stone(plot)


func _gui_input(event: InputEvent) -> void:
	var click: InputEventMouseButton = event as InputEventMouseButton
	if click != null and click.pressed and click.button_index == MOUSE_BUTTON_LEFT and plots:
		plot_chosen.emit(_nearest(click.position))


func _get_tooltip(at: Vector2) -> String:
	return "%s: %s" % [plots[_nearest(at)].kind, plots[_nearest(at)].species] if plots else ""


func show_night(night: Night) -> void:
	_night = night
	_extent = Survey.extent(night)
	_picture = ImageTexture.create_from_image(Seat.own_in(night).chart(_extent, PICTURE_SIDE))
	plots = Survey.plots(night)
	queue_redraw()


## Where an area's runestone is drawn.
func stone_at(index: int) -> Vector2:
	return _to_chart() * plots[index].stone


func _to_chart() -> Transform2D:
	var times: float = minf(size.x, size.y) / (2.0 * _extent)
	return Transform2D(0.0, Vector2.ONE * times, 0.0, size / 2.0)


func _nearest(point: Vector2) -> int:
	var distances: Array = range(plots.size()).map(
		func(index: int) -> float: return stone_at(index).distance_to(point)
	)
	return distances.find(distances.min())


func _draw_route() -> void:
	var route: PackedVector2Array = _to_chart() * Survey.route(_night)
	var share: float = minf(float(_night.dawn_wave()) / plots.size(), 1.0)
	var dawn: int = roundi(share * (route.size() - 1))
	draw_polyline(route, after_dawn, 1.0, true)
	draw_polyline(route.slice(0, dawn + 1), ley_line, 2.0, true)


func _draw_stone(plot: Plot) -> void:
	var place: Vector2 = _to_chart() * plot.stone
	var is_chosen: bool = plot.wave == chosen + 1
	var ink: Color = ley_line if plot.wave <= _night.dawn_wave() else Color(after_dawn, 1.0)
	draw_circle(place, STONE_RADIUS, ink if is_chosen else Color(sea, 0.85), true, -1.0, true)
	draw_string(
		get_theme_default_font(),
		place + Vector2(-STONE_RADIUS, NUMBER_SIZE * 0.38),
		str(plot.wave),
		HORIZONTAL_ALIGNMENT_CENTER,
		2.0 * STONE_RADIUS,
		NUMBER_SIZE,
		sea if is_chosen else ink
	)
