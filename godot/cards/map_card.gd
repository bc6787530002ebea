class_name MapCard
extends Control
## The island from above: the route ahead, who lives along it, soundsystems, sieges and posts.

const CHART_PIXELS: int = 220
const WAVES_AHEAD: int = 8
## The map reaches this far beyond whatever it has to show, in metres.
const MARGIN: float = 110.0
const INK: Color = Color(0.086, 0.07, 0.118)
const LEY: Color = Color(0.95, 0.76, 0.44)
const SIEGE: Color = Color(1.0, 0.22, 0.37)
const POST: Color = Color(0.27, 1.0, 0.69)
const FALLEN: Color = Color(0.3, 0.3, 0.36)
const HOME: Texture2D = preload("res://assets/baked/icons/home.png")
const WITCH: Texture2D = preload("res://assets/baked/icons/hat.png")
const SOUNDSYSTEM: Texture2D = preload("res://assets/baked/icons/soundsystem.png")

var _night: Night
var _reach: float = 1.0
var _ground: ImageTexture

@onready var _sheet: Control = %Sheet


func _ready() -> void:
	_sheet.draw.connect(_draw_sheet)


func _gui_input(event: InputEvent) -> void:
	if event is InputEventMouseButton and event.is_pressed():
		hide()


func open(night: Night) -> void:
	_night = night
	var places: PackedVector2Array = night.route_ahead(WAVES_AHEAD) + night.next_stone()
	places.append(night.witch_place())
	_reach = 0.0
	for place: Vector2 in places:
		_reach = maxf(_reach, maxf(absf(place.x), absf(place.y)) + MARGIN)
	_ground = ImageTexture.create_from_image(night.chart(_reach, CHART_PIXELS))
	_sheet.queue_redraw()
	show()


func _draw_sheet() -> void:
	if _night == null:
		return
	var sheet: Rect2 = Rect2(Vector2.ZERO, _sheet.size)
	_sheet.draw_texture_rect(_ground, sheet, false)
	var route: PackedVector2Array = Array(_night.route_ahead(WAVES_AHEAD)).map(_on_sheet)
	_sheet.draw_polyline(route, LEY, 1.5)
	_sheet.draw_circle(route[0], 3.0, Color.WHITE)
	for stone: Dictionary in _night.stones():
		if sheet.has_point(_on_sheet(stone["place"])):
			_draw_stone(stone)
	_draw_icon(HOME, Vector2.ZERO)
	for place: Vector2 in _night.sieges():
		_sheet.draw_circle(_on_sheet(place), 13.0, SIEGE, false, 2.0)
	for place: Vector2 in _night.posts():
		_sheet.draw_circle(_on_sheet(place), 2.5, INK)
		_sheet.draw_circle(_on_sheet(place), 1.5, POST)
	_draw_icon(WITCH, _night.witch_place())


func _draw_stone(stone: Dictionary) -> void:
	match stone["state"]:
		"wild":
			_draw_icon(Sigils.of(stone["species"]), stone["place"])
		"playing":
			_draw_icon(SOUNDSYSTEM, stone["place"])
		"fallen":
			_draw_icon(SOUNDSYSTEM, stone["place"], FALLEN)


func _draw_icon(icon: Texture2D, place: Vector2, tint: Color = Color.WHITE) -> void:
	_sheet.draw_texture(icon, (_on_sheet(place) - icon.get_size() / 2.0).round(), tint)


func _on_sheet(place: Vector2) -> Vector2:
	return (place / _reach + Vector2.ONE) * _sheet.size / 2.0
