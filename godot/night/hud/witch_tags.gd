class_name WitchTags
extends Control
## Puts each friend's badge and name by her, and a badge on top of each ping.

## From her pivot to the middle of her tag, in the HUD's units.
const BELOW: float = 17.0
## From her pivot: what no tag may cover.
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
	for witch: WitchFigures in [_seat.herself()] + _friends:
		if _is_shown(witch):
			_taken.append(Rect2(_pivot_of(witch) + HER_BODY.position, HER_BODY.size))
	_draw_tag(_seat.herself(), "")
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


func _is_shown(witch: WitchFigures) -> bool:
	return witch.presence != WitchFigures.GONE and _is_in_sight(witch.place)


func _pivot_of(witch: WitchFigures) -> Vector2:
	return world.witch_on_screen(witch.number) - global_position


## Under her, or else on any side that is free. A tag under another witch would be read as hers.
func _place_for(witch: WitchFigures, tag: Vector2) -> Rect2:
	var aside: Vector2 = Vector2(HER_BODY.end.x + tag.x / 2.0 + 1.0, HER_BODY.get_center().y)
	var above: Vector2 = Vector2(0.0, HER_BODY.position.y - tag.y / 2.0 - 1.0)
	var box: Rect2
	for offset: Vector2 in [Vector2.DOWN * BELOW, above, aside, aside * Vector2(-1.0, 1.0)]:
		box = Rect2(_pivot_of(witch) + offset - tag / 2.0, tag)
		if not _taken.any(box.intersects):
			break
	while _taken.any(box.intersects):
		box.position.x -= 1.0
	return box


func _draw_tag(witch: WitchFigures, words: String) -> void:
	if not _is_shown(witch):
		return
	var font: Font = get_theme_default_font()
	var font_size: int = get_theme_default_font_size()
	var left: HorizontalAlignment = HORIZONTAL_ALIGNMENT_LEFT
	var width: float = BADGE_WIDTH + font.get_string_size(words, left, -1, font_size).x
	var box: Rect2 = _place_for(witch, Vector2(width, font_size * 0.8))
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
