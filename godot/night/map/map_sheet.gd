class_name MapSheet
extends Control
## The painted island and its marks. One of them is pointed at, and the caption names it.

const BRACKETS_REACH: float = 15.0
## A cursor or a finger points at a mark from this far.
const POINTING_REACH: float = 28.0
const LOW_HEALTH: float = 0.75
## While the night goes on under it, its marks are chosen afresh this often.
const SECONDS_BETWEEN_CHARTS: float = 1.0
const PING_RADIUS: int = 13
## Witches who are together are drawn this far apart, so that their badges overlap and can be read.
const SHOULDER_TO_SHOULDER: float = 17.0
const PARTING_ROUNDS: int = 8

## Whether it is for all of a couch to see, so that nobody is "you" and nothing is pointed at.
@export var is_shared: bool = false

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
## All that the painted island shows of the night, to tell when it must be painted again.
var _painted_for: Array = []
var _pings: Array[Ping] = []
var _seconds_since_charted: float = 0.0

@onready var _caption: Label = %Caption


func _ready() -> void:
	resized.connect(func() -> void: _picture = null)


func _draw() -> void:
	if _seat == null:
		return
	draw_texture(_painted().texture, Vector2.ZERO)
	for place: Vector2 in _sieges:
		MapMarks.siege(self, _painted().point_of(place))
	_part_witches()
	var first_witch: int = pins.find_custom(func(pin: MapPin) -> bool: return pin.witch >= 0)
	for pin: MapPin in pins:
		if pin == pins[first_witch]:
			_draw_waves()
			for ping: Ping in _pings:
				_draw_ping(ping)
		_draw_pin(pin)
	if not (is_shared or _is_at_the_front(pointed)):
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
	_seat = seat
	_picture = null
	_pings = []
	pointed = _choose_pins(places).first_pointed


## Keeps up with a night that goes on while it shows.
func follow(seconds: float, pings: Array[Ping]) -> void:
	if seconds == 0.0 and pings.size() == _pings.size():
		return
	_pings = pings
	_seconds_since_charted += seconds
	if _seconds_since_charted >= SECONDS_BETWEEN_CHARTS:
		var chosen: MapPins = _choose_pins(_seat.map_places())
		var same: int = pins.find_custom(pointed.is_like)
		pointed = pins[same] if same >= 0 else chosen.first_pointed
	_place_witches()
	queue_redraw()


## Points at the mark that many places on, which among the stones is along the ley line.
func step(places: int) -> void:
	pointed = pins[posmod(pins.find(pointed) + places, pins.size())]


## Where a mark is drawn.
func point_of(pin: MapPin) -> Vector2:
	return _painted().point_of(pin.place) + pin.offset


func _choose_pins(places: MapPlaces) -> MapPins:
	var chosen: MapPins = MapPins.new(_seat, places, is_shared)
	var is_lit: Callable = func(stone: Stone) -> bool:
		return not (stone.is_wild or stone.has_fallen)
	var island: Array = [_seat.night().wave(), places.sieges, places.stones.map(is_lit)]
	if island != _painted_for:
		_painted_for = island
		_picture = null
	_seconds_since_charted = 0.0
	_front = places.front
	_sieges = places.sieges
	pins = chosen.all
	return chosen


func _place_witches() -> void:
	var witches: Array[WitchFigures] = _seat.night().witches()
	for pin: MapPin in pins:
		if pin.witch >= 0 and pin.witch < witches.size():
			pin.place = witches[pin.witch].place


## Any two who are too near each step back by half, so that each stays on her own side of the other.
func _part_witches() -> void:
	var witches: Array[MapPin] = pins.filter(func(pin: MapPin) -> bool: return pin.witch >= 0)
	for pin: MapPin in witches:
		pin.offset = MapPins.OVERHEAD + Vector2.from_angle(pin.witch * TAU / 4.0) * 0.1
	for _round: int in PARTING_ROUNDS:
		for one: MapPin in witches:
			for other: MapPin in witches.slice(0, witches.find(one)):
				var way: Vector2 = point_of(one) - point_of(other)
				var overlap: float = maxf(SHOULDER_TO_SHOULDER - way.length(), 0.0)
				one.offset += way.normalized() * overlap / 2.0
				other.offset -= way.normalized() * overlap / 2.0
	for pin: MapPin in witches:
		pin.offset = pin.offset.round()


func _draw_ping(ping: Ping) -> void:
	var point: Vector2 = _painted().point_of(ping.place)
	var colour: Color = Color(ping.witch.badge.colour, ping.opacity)
	MapMarks.ring(self, point, PING_RADIUS + 1, PING_RADIUS - 3, Color(MapMarks.INK, ping.opacity))
	MapMarks.ring(self, point, PING_RADIUS, PING_RADIUS - 2, colour)
	Badges.draw(self, point, ping.witch, ping.opacity)


func _painted() -> IslandPicture:
	if _picture == null:
		_picture = _seat.island_picture(Vector2i(size.ceil()))
	return _picture


func _draw_pin(pin: MapPin) -> void:
	var point: Vector2 = point_of(pin)
	if pin.witch >= 0:
		_draw_tail(point - pin.offset)
	if pin.icon == MapPins.WITCH:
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
