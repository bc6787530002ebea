class_name MapSheet
extends Control
## The painted island and its marks. One of them is pointed at, and the caption names it.

const BRACKETS_REACH: float = 15.0
## A cursor or a finger points at a mark from this far.
const POINTING_REACH: float = 28.0
const LOW_HEALTH: float = 0.75

var pins: Array[MapPin] = []
var pointed: MapPin:
	set(pin):
		if pin != pointed:
			pointed = pin
			_caption.text = pin.words
			queue_redraw()

var _seat: Seat
var _front: Spot
var _sieges: PackedVector2Array
## Null until it is first drawn, by when its size has settled.
var _picture: IslandPicture

@onready var _caption: Label = %Caption


func _ready() -> void:
	resized.connect(func() -> void: _picture = null)


func _draw() -> void:
	if _seat == null:
		return
	draw_texture(_painted().texture, Vector2.ZERO)
	for place: Vector2 in _sieges:
		MapMarks.siege(self, _painted().point_of(place))
	for pin: MapPin in pins:
		if pin == pins[-1]:
			_draw_waves()
		_draw_pin(pin)
	if not _is_at_the_front(pointed):
		MapMarks.brackets(self, point_of(pointed), BRACKETS_REACH)
	draw_rect(Rect2(Vector2.ZERO, size), MapMarks.INK, false, 2.0)


func _gui_input(event: InputEvent) -> void:
	var mouse: InputEventMouse = event as InputEventMouse
	if mouse == null:
		return
	var nearest: float = POINTING_REACH
	for pin: MapPin in pins:
		var away: float = point_of(pin).distance_to(mouse.position)
		if away <= nearest:
			nearest = away
			pointed = pin


func chart(seat: Seat, places: MapPlaces) -> void:
	var chosen: MapPins = MapPins.new(seat, places)
	_seat = seat
	_front = places.front
	_sieges = places.sieges
	_picture = null
	pins = chosen.all
	pointed = chosen.first_pointed


## Points at the mark that many places on, which among the stones is along the ley line.
func step(places: int) -> void:
	pointed = pins[posmod(pins.find(pointed) + places, pins.size())]


## Where a mark is drawn.
func point_of(pin: MapPin) -> Vector2:
	return _painted().point_of(pin.place) + pin.offset


func _painted() -> IslandPicture:
	if _picture == null:
		_picture = _seat.island_picture(Vector2i(size.ceil()))
	return _picture


func _draw_pin(pin: MapPin) -> void:
	var point: Vector2 = point_of(pin)
	if pin.offset == MapPins.OVERHEAD:
		_draw_tail(point - pin.offset)
		MapMarks.outline(self, point, pin.icon)
	if pin.rim.a > 0.0:
		MapMarks.badge(self, point, pin.rim)
	MapMarks.icon(self, point, pin.icon, pin.tint)
	if pin.health < LOW_HEALTH:
		MapMarks.health(self, point, pin.health)


## From a mark overhead, down to its place.
func _draw_tail(tip: Vector2) -> void:
	for layer: Array in [[MapMarks.INK, 1.0], [Color.WHITE, 0.0]]:
		for row: int in 5:
			var line: Rect2 = Rect2(tip - Vector2(row, row + 1.0), Vector2(row * 2.0 + 1.0, 1.0))
			draw_rect(line.grow(layer[1]), layer[0])


## The darts that close on the front, and each stone's number.
func _draw_waves() -> void:
	if _front:
		MapMarks.front(self, _painted().point_of(_front.place))
	var font: Font = get_theme_default_font()
	var font_size: int = get_theme_default_font_size()
	var left: HorizontalAlignment = HORIZONTAL_ALIGNMENT_LEFT
	for pin: MapPin in pins:
		if pin.wave > 0:
			var number: String = str(pin.wave)
			var width: float = font.get_string_size(number, left, -1, font_size).x
			var start: Vector2 = (point_of(pin) + Vector2(1.0 - width / 2.0, 18.0)).floor()
			draw_string_outline(font, start, number, left, -1, font_size, 6, MapMarks.INK)
			draw_string(font, start, number, left, -1, font_size, MapMarks.LEY)


func _is_at_the_front(pin: MapPin) -> bool:
	return _front != null and pin.place == _front.place
