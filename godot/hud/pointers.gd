class_name Pointers
extends Control
## Arrows round the edge of the screen, toward the next stone, sieges and her hat.

const STONE: Texture2D = preload("res://assets/baked/icons/runestone.png")
const SIEGE: Texture2D = preload("res://assets/baked/icons/soundsystem.png")
const HAT: Texture2D = preload("res://assets/baked/icons/hat.png")
const DISC: Color = Color(0.086, 0.07, 0.118, 0.85)
const RADIUS: float = 13.0
const CLEAR_OF_BUTTONS: float = 60.0
const MOST_SIEGES: int = 3
## Metres to the horizon, at most.
const FURTHEST_SEEN: float = 105.0

## How far the pointers keep from the sides, and from the top and bottom.
@export var inset: Vector2 = Vector2(28.0, 60.0)
@export var stone_colour: Color = Color(0.95, 0.76, 0.44)
@export var siege_colour: Color = Color(1.0, 0.22, 0.37)
@export var hat_colour: Color = Color(1.0, 0.45, 0.8)

var world: World

var _night: Night


func _draw() -> void:
	if _night == null:
		return
	var here: Vector2 = _night.witch_place()
	var sieges: Array = Array(_night.sieges())
	sieges.sort_custom(
		func(one: Vector2, other: Vector2) -> bool:
			return one.distance_to(here) < other.distance_to(here)
	)
	for place: Vector2 in sieges.slice(0, MOST_SIEGES):
		_draw_pointer(place, SIEGE, siege_colour)
	for place: Vector2 in _night.lost_hat():
		_draw_pointer(place, HAT, hat_colour)
	for place: Vector2 in _night.next_stone():
		_draw_pointer(place, STONE, stone_colour)


func point(night: Night) -> void:
	_night = night
	queue_redraw()


func _draw_pointer(place: Vector2, icon: Texture2D, colour: Color) -> void:
	var away: Vector2 = place - _night.witch_place()
	var room: Vector2 = size / 2.0 - inset
	if Hands.device == Hands.Device.TOUCH:
		room.x -= CLEAR_OF_BUTTONS
	var on_screen: Vector2 = world.on_screen(place, 0.0) - size / 2.0
	var is_in_sight: bool = (
		away.length() < FURTHEST_SEEN and Rect2(-room, room * 2.0).grow(24.0).has_point(on_screen)
	)
	if is_in_sight:
		return
	# The arrow points the way to push the stick, which is not foreshortened as the ground is.
	var way: Vector2 = away.normalized()
	var reach: Vector2 = (way / room).abs()
	var centre: Vector2 = (size / 2.0 + way / maxf(reach.x, reach.y)).round()
	var base: Vector2 = centre + way * RADIUS * 0.8
	var across: Vector2 = way.orthogonal() * RADIUS * 0.6
	draw_colored_polygon([base + across, centre + way * RADIUS * 1.7, base - across], colour)
	draw_circle(centre, RADIUS, Color(DISC, 1.0))
	draw_circle(centre, RADIUS, colour, false, 1.0)
	draw_texture(icon, (centre - icon.get_size() / 2.0).round())

	var metres: String = tr("%d m") % snappedi(away.length(), 10)
	var corner: Vector2 = centre + Vector2(-40.0, -RADIUS - 3.0 if way.y > 0.3 else RADIUS + 10.0)
	var font: Font = get_theme_default_font()
	var font_size: int = get_theme_default_font_size()
	draw_string_outline(font, corner, metres, HORIZONTAL_ALIGNMENT_CENTER, 80.0, font_size, 4, DISC)
	draw_string(font, corner, metres, HORIZONTAL_ALIGNMENT_CENTER, 80.0, font_size)
