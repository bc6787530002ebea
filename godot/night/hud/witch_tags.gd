class_name WitchTags
extends Control
## Puts each friend's badge and name under her, and a badge on top of each ping.

## From her pivot to the middle of her tag, in the HUD's units.
const BELOW: float = 17.0
## From her pivot: what no friend's tag may cover.
const HER_BODY: Rect2 = Rect2(-10.0, -36.0, 20.0, 42.0)
const BADGE_WIDTH: float = 14.0
## A witch who is further off is over the horizon, although her place may fall in the picture.
const FURTHEST_SEEN: float = 70.0

var world: World
## A tag that would lie under one of these is left out.
var panels: Array[Control] = []

var _seat: Seat
var _friends: Array[WitchFigures] = []
## The tags of this drawing so far.
var _taken: Array[Rect2] = []


func _draw() -> void:
	if _friends.is_empty():
		return
	_taken.clear()
	for ping: Ping in world.view.pings():
		if _is_in_sight(ping.place):
			var top: Vector2 = world.on_screen(ping.place, ping.height) - global_position
			Badges.draw(self, top, ping.witch, ping.opacity)
	_draw_tag(_seat.herself(), "")
	var her: Vector2 = world.witch_on_screen(_seat.number()) - global_position
	_taken.append(Rect2(her + HER_BODY.position, HER_BODY.size))
	for friend: WitchFigures in _friends:
		_draw_tag(friend, friend.name)


func show_friends(seat: Seat, friends: Array[WitchFigures]) -> void:
	if friends or _friends:
		_seat = seat
		_friends = friends
		queue_redraw()


func _is_in_sight(place: Vector2) -> bool:
	var is_near: bool = place.distance_to(world.place_at(world.size / 2.0, 0.0)) < FURTHEST_SEEN
	return is_near and world.get_global_rect().has_point(world.on_screen(place, 0.0))


func _draw_tag(witch: WitchFigures, words: String) -> void:
	if witch.presence == WitchFigures.GONE or not _is_in_sight(witch.place):
		return
	var font: Font = get_theme_default_font()
	var font_size: int = get_theme_default_font_size()
	var left: HorizontalAlignment = HORIZONTAL_ALIGNMENT_LEFT
	var width: float = BADGE_WIDTH + font.get_string_size(words, left, -1, font_size).x
	var middle: Vector2 = world.witch_on_screen(witch.number) - global_position
	var box: Rect2 = Rect2(middle + Vector2.DOWN * BELOW, Vector2.ZERO)
	box = box.grow_individual(width / 2.0, font_size * 0.4, width / 2.0, font_size * 0.4)
	while _taken.any(box.intersects):
		box.position.y += 1.0
	var is_over_it: Callable = func(panel: Control) -> bool:
		var area: Rect2 = Rect2(panel.global_position - global_position, panel.size)
		return panel.is_visible_in_tree() and area.intersects(box)
	if panels.any(is_over_it):
		return
	_taken.append(box)
	var line: Vector2 = Vector2(box.position.x, box.get_center().y)
	Badges.draw(self, line + Vector2.RIGHT * (BADGE_WIDTH / 2.0 - 1.0), witch)
	var start: Vector2 = (line + Vector2(BADGE_WIDTH, font_size * 0.27)).round()
	draw_string_outline(font, start, words, left, -1, font_size, 4, MapMarks.INK)
	draw_string(font, start, words, left, -1, font_size, Badges.ink_of(witch))
