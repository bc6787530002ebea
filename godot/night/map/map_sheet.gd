class_name MapSheet
extends Control
## The ground, the route ahead, who lives along it, and all that she has left or found.

const CHART_PIXELS: int = 240
const WAVES_AHEAD: int = 6
## As far as the sheet goes, the line is drawn faintly for this many.
const WAVES_HINTED: int = 30
## The map reaches this far beyond whatever it has to show, in metres.
const MARGIN: float = 90.0
## The notes beside it need the rest of the screen's width.
const MOST_OF_SCREEN: float = 0.53
const SIEGE_RADIUS: float = 15.0
const SEA: Color = Color(0.09, 0.14, 0.27)
const HOME: Texture2D = preload("res://assets/baked/icons/home.png")
const WITCH: Texture2D = preload("res://assets/baked/icons/witch.png")
const HAT: Texture2D = preload("res://assets/baked/icons/hat.png")
const RELIC: Texture2D = preload("res://assets/baked/icons/relic.png")
const LEGEND: Texture2D = preload("res://assets/baked/icons/legend.png")

var _seat: Seat
var _places: MapPlaces
var _reach: float = 1.0
var _ground: ImageTexture


func _ready() -> void:
	resized.connect(_square, CONNECT_DEFERRED)


func _draw() -> void:
	draw_rect(Rect2(Vector2.ZERO, size), SEA)
	if _seat == null:
		return
	var corner: Vector2 = _on_sheet(-Vector2.ONE * _reach)
	draw_texture_rect(_ground, Rect2(corner, size - corner * 2.0), false)
	var beyond: PackedVector2Array = Array(_seat.route_ahead(WAVES_HINTED)).map(_on_sheet)
	draw_polyline(beyond, Color(MapMarks.LEY, 0.4), 1.0)
	var route: PackedVector2Array = Array(_seat.route_ahead(WAVES_AHEAD)).map(_on_sheet)
	draw_polyline(route, MapMarks.INK, 4.0)
	draw_polyline(route, MapMarks.LEY, 2.0)
	for place: Vector2 in _places.sieges:
		MapMarks.siege(self, _on_sheet(place), SIEGE_RADIUS)
	_draw_stones()
	draw_texture(HOME, _on_sheet(Vector2.ZERO) - (HOME.get_size() / 2.0).floor())
	for place: Vector2 in _places.gates:
		MapMarks.gate(self, _on_sheet(place))
	for place: Vector2 in _places.posts:
		MapMarks.post(self, _on_sheet(place))
	_draw_finds()
	if _places.front:
		MapMarks.front(self, _on_sheet(_places.front.place), SIEGE_RADIUS)
	MapMarks.pulse(self, route[0])
	MapMarks.badge(self, _on_sheet(_seat.place()), WITCH, Color.WHITE)
	draw_rect(Rect2(Vector2.ZERO, size), MapMarks.INK, false, 2.0)


func chart(seat: Seat, places: MapPlaces) -> void:
	_seat = seat
	_places = places
	var shown: PackedVector2Array = seat.route_ahead(WAVES_AHEAD) + places.posts + places.sieges
	shown.append(seat.place())
	for spot: Spot in [places.next_stone, places.front, places.hat]:
		if spot:
			shown.append(spot.place)
	for sleeper: Sleeper in places.sleepers:
		if sleeper.is_billed:
			shown.append(sleeper.place)
	_reach = 0.0
	for place: Vector2 in shown:
		_reach = maxf(_reach, maxf(absf(place.x), absf(place.y)) + MARGIN)
	_ground = ImageTexture.create_from_image(seat.chart(_reach, CHART_PIXELS))
	queue_redraw()


func _draw_stones() -> void:
	var stones: Array[Stone] = _places.stones
	for index: int in stones.size():
		var stone: Stone = stones[index]
		var point: Vector2 = _on_sheet(stone.place)
		var sigil: Texture2D = Sigils.of(stone.animal.id)
		if stone.has_fallen:
			MapMarks.fallen(self, point)
		elif not stone.is_wild:
			MapMarks.soundsystem(self, point, stone.health)
		elif index < _seat.night().wave() + WAVES_AHEAD:
			MapMarks.badge(self, point, sigil, MapMarks.PARTY if stone.duet else MapMarks.LEY)
			_draw_number(point + Vector2.ONE * MapMarks.BADGE_RADIUS, str(index + 1))
		else:
			draw_texture(sigil, point - (sigil.get_size() / 2.0).floor(), Color(1, 1, 1, 0.45))


## Legends, relics and her hat.
func _draw_finds() -> void:
	for sleeper: Sleeper in _places.sleepers:
		if sleeper.is_billed:
			MapMarks.badge(self, _on_sheet(sleeper.place), LEGEND, MapMarks.DREAM)
		else:
			MapMarks.sleeper(self, _on_sheet(sleeper.place))
	for place: Vector2 in _places.legends:
		MapMarks.badge(self, _on_sheet(place), LEGEND, MapMarks.DANGER)
	for place: Vector2 in _places.relics:
		draw_texture(RELIC, _on_sheet(place) - (RELIC.get_size() / 2.0).floor())
	if _places.hat:
		MapMarks.badge(self, _on_sheet(_places.hat.place), HAT, MapMarks.PARTY)


func _draw_number(point: Vector2, number: String) -> void:
	var font: Font = get_theme_default_font()
	var font_size: int = get_theme_default_font_size()
	var start: Vector2 = point + Vector2(-4.0, 3.0)
	var left: HorizontalAlignment = HORIZONTAL_ALIGNMENT_LEFT
	draw_string_outline(font, start, number, left, -1, font_size, 6, MapMarks.INK)
	draw_string(font, start, number, left, -1, font_size, MapMarks.LEY)


func _on_sheet(place: Vector2) -> Vector2:
	return ((size + place / _reach * minf(size.x, size.y)) / 2.0).round()


func _square() -> void:
	custom_minimum_size.x = floorf(minf(size.y, get_viewport_rect().size.x * MOST_OF_SCREEN))
