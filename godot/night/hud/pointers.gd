class_name Pointers
extends Control
## Arrows round the edge of the screen. The most pressing is large and labelled; the rest are pips.

const STONE: Texture2D = preload("res://assets/baked/icons/runestone.png")
const SIEGE: Texture2D = preload("res://assets/baked/icons/soundsystem.png")
const HAT: Texture2D = preload("res://assets/baked/icons/hat.png")
const LEGEND: Texture2D = preload("res://assets/baked/icons/legend.png")
const WAVE: Texture2D = preload("res://assets/baked/icons/wave.png")
const HEART: Texture2D = preload("res://assets/baked/icons/heart.png")
const GATE: Texture2D = preload("res://assets/baked/icons/gate.png")
## Translated.
const LABELS: Dictionary[int, String] = {
	Pointer.GOAL: "This way",
	Pointer.HAT: "Your hat",
	Pointer.STONE: "Next stone",
	Pointer.WAVE: "Next wave",
	Pointer.HEADLINER: "Headliner",
	Pointer.DREAM: "Its dream",
	Pointer.SIEGE: "Under attack",
	Pointer.STRAGGLER: "Still to win",
	Pointer.GATE: "Gate",
}
const MARKED_IN_SIGHT: Array[int] = [Pointer.GOAL, Pointer.HAT]
const DISC: Color = MapMarks.INK
const RADIUS: float = 12.0
## From a pointer's centre to the tip of its arrow.
const REACH: float = 19.0
## The length of a pip, as a share of a large pointer's arrow.
const PIP: float = 0.7
## A large one that panels have pushed this near her would cover her, so it shrinks to a pip.
const CLEAR_OF_HER: float = 90.0
## A friend's badge cannot shrink, so it steps this far aside instead.
const BESIDE_HER: float = 36.0
const CLEAR_OF_BUTTONS: float = 50.0
## Metres to the horizon, at most.
const FURTHEST_SEEN: float = 70.0
## A goal in sight is marked this many metres over the ground.
const MARK_HEIGHT: float = 4.5

@export var stone_colour: Color = Color(0.95, 0.76, 0.44)
@export var siege_colour: Color = Color(1.0, 0.22, 0.37)
@export var wave_colour: Color = Color(1.0, 0.55, 0.25)
@export var dream_colour: Color = Color(0.72, 0.55, 1.0)
@export var hat_colour: Color = Color(1.0, 0.45, 0.8)
@export var goal_colour: Color = Color(0.4, 0.95, 1.0)

var world: World
var controller: Controller
var friends: Array[WitchFigures] = []
## The pointers keep clear of whichever of these are showing.
var panels: Array[Control] = []

var _seat: Seat
var _goal_icon: Texture2D
## Those that lead out of sight, and any goal.
var _showing: Array[Pointer] = []
var _is_blank: bool = true
## What is taken in this drawing: the panels, and the pointers so far.
var _taken: Array[Rect2] = []
var _labels: Array[Rect2] = []
var _panels_showing: int = 0


func _draw() -> void:
	if _is_blank:
		return
	_taken.clear()
	_labels.clear()
	for panel: Control in panels:
		if panel.is_visible_in_tree():
			_taken.append(Rect2(panel.global_position - global_position, panel.size))
	_panels_showing = _taken.size()
	_draw_friends()
	for pointer: Pointer in _showing:
		match pointer.kind:
			Pointer.GOAL:
				_draw_goal(pointer, _goal_icon, goal_colour)
			Pointer.HAT:
				_draw_goal(pointer, HAT, hat_colour)
			Pointer.STONE:
				_draw_pointer(pointer, STONE, stone_colour)
			Pointer.WAVE:
				_draw_pointer(pointer, WAVE, wave_colour)
			Pointer.DREAM:
				_draw_pointer(pointer, LEGEND, dream_colour)
			Pointer.LEGEND, Pointer.HEADLINER:
				_draw_pointer(pointer, LEGEND, siege_colour)
			Pointer.SIEGE, Pointer.FURTHER_SIEGE:
				_draw_pointer(pointer, SIEGE, siege_colour)
			Pointer.STRAGGLER:
				_draw_pointer(pointer, HEART, hat_colour)
			Pointer.GATE:
				_draw_pointer(pointer, GATE, stone_colour)


func point(seat: Seat, goal: Spot, goal_icon: Texture2D) -> void:
	_seat = seat
	_goal_icon = goal_icon
	_showing.clear()
	for pointer: Pointer in seat.pointers(goal, world.view.gaze() > 0.5):
		if pointer.kind in MARKED_IN_SIGHT or not _is_in_sight(pointer.place):
			_showing.append(pointer)
	var was_blank: bool = _is_blank
	_is_blank = _showing.is_empty() and friends.is_empty()
	if not (_is_blank and was_blank):
		queue_redraw()


func _is_in_sight(place: Vector2, height: float = 0.0) -> bool:
	var is_near: bool = place.distance_to(_seat.place()) < FURTHEST_SEEN
	# It has no size until it is first laid out.
	var sight: Rect2 = get_global_rect().grow(-REACH)
	return is_near and sight.has_area() and sight.has_point(world.on_screen(place, height))


## In sight, it is marked where it is.
func _draw_goal(pointer: Pointer, icon: Texture2D, colour: Color) -> void:
	var place: Vector2 = pointer.place
	if not _is_in_sight(place):
		_draw_pointer(pointer, icon, colour)
		return
	var bob: float = (
		0.0 if Settings.reduced_motion else sin(_seat.night().clock_seconds() * TAU) * 2.0
	)
	var tip: Vector2 = world.on_screen(place, MARK_HEIGHT) - global_position + Vector2.UP * bob
	_draw_arrow(tip.round(), Vector2.DOWN, colour)


func _draw_pointer(pointer: Pointer, icon: Texture2D, colour: Color) -> void:
	# The arrow points the way to push the stick, which is not foreshortened as the ground is.
	var away: Vector2 = pointer.place - _seat.place()
	var way: Vector2 = away.normalized()
	var centre: Vector2 = _room_toward(way)
	if not pointer.is_main or _would_cover_her(centre):
		_draw_arrow(centre + way * RADIUS, way * PIP, colour)
		return
	_draw_disc(centre, way, colour)
	if pointer.has_gate:
		draw_circle(centre, RADIUS + 2.5, stone_colour, false, 2.0)
	draw_texture(icon, (centre - icon.get_size() / 2.0).round())
	_draw_label(centre, way, _with_distance(tr(LABELS[pointer.kind]), away))


## They choose their places first. One who is calling, or has pinged, has a large one.
func _draw_friends() -> void:
	for friend: WitchFigures in friends:
		_draw_badge(
			friend, friend.place, tr("Needs help") if friend.seconds_to_revive > 0.0 else ""
		)
	for ping: Ping in world.view.pings() if friends else []:
		if not _is_in_sight(ping.place, ping.height):
			_draw_badge(ping.witch, ping.place, tr("Over here"))


func _draw_badge(witch: WitchFigures, place: Vector2, cry: String) -> void:
	if _is_in_sight(place) and not _is_under_a_panel(place):
		return
	var away: Vector2 = place - _seat.place()
	var way: Vector2 = away.normalized() if away else Vector2.DOWN
	var centre: Vector2 = _beside_her(_room_toward(way), way)
	if cry and not _would_cover_her(centre):
		_draw_disc(centre, way, Badges.colour_of(witch))
		_draw_label(centre, way, _with_distance(cry, away))
	else:
		_taken.append(Rect2(centre, Vector2.ZERO).grow(1.0))
		_draw_arrow(centre + way * (REACH - 3.0), way * PIP, Badges.colour_of(witch))
		draw_circle(centre, RADIUS * 0.75, DISC)
	Badges.draw(self, centre, witch)


func _is_under_a_panel(place: Vector2) -> bool:
	var spot: Vector2 = world.on_screen(place, 0.0) - global_position
	var covers_it: Callable = func(panel: Rect2) -> bool: return panel.has_point(spot)
	return _taken.slice(0, _panels_showing).any(covers_it)


func _beside_her(centre: Vector2, way: Vector2) -> Vector2:
	var her: Vector2 = world.witch_on_screen(_seat.number()) - global_position
	var others: Array[Rect2] = _taken.slice(_panels_showing)
	var is_in_the_way: Callable = func(spot: Vector2) -> bool:
		var holds_it: Callable = func(other: Rect2) -> bool:
			return other.grow(REACH).has_point(spot)
		return spot.distance_to(her) < BESIDE_HER or others.any(holds_it)
	if centre.distance_to(her) < BESIDE_HER:
		while is_in_the_way.call(centre):
			centre.x += -1.0 if way.x < 0.0 else 1.0
	return centre


func _would_cover_her(centre: Vector2) -> bool:
	var her: Vector2 = world.witch_on_screen(_seat.number()) - global_position
	# A pane of a split screen may be too short to leave her so much.
	var most: float = get_viewport_rect().size.y / 4.0 if friends else INF
	return centre.distance_to(her) < minf(CLEAR_OF_HER, most)


func _draw_disc(centre: Vector2, way: Vector2, colour: Color) -> void:
	_taken.append(Rect2(centre, Vector2.ZERO).grow(RADIUS))
	_draw_arrow(centre + way * REACH, way, colour)
	draw_circle(centre, RADIUS + 1.0, DISC)
	draw_circle(centre, RADIUS, colour, false, 1.0)


func _with_distance(what: String, away: Vector2) -> String:
	return tr("{what}, {metres} m").format({"what": what, "metres": snappedi(away.length(), 10)})


## The point nearest the edge, that way from the middle, that nothing else has taken.
func _room_toward(way: Vector2) -> Vector2:
	var room: Vector2 = size / 2.0 - Vector2.ONE * REACH
	if controller.kind == Device.Kind.TOUCH and way.x > 0.0:
		room.x -= CLEAR_OF_BUTTONS
	var reach: Vector2 = (way / room).abs()
	var centre: Vector2 = size / 2.0 + way / maxf(reach.x, reach.y)
	var along_edge: Vector2 = Vector2.DOWN if reach.x > reach.y else Vector2.RIGHT
	if along_edge.dot(way) > 0.0:
		along_edge = -along_edge
	# Twice, since leaving one may mean entering another.
	for _pass: int in 2:
		for index: int in _taken.size():
			# It ducks under a panel, and stands beside another pointer.
			while _taken[index].grow(REACH).has_point(centre):
				centre += -way if index < _panels_showing else along_edge
	return centre.round()


func _draw_arrow(tip: Vector2, way: Vector2, colour: Color) -> void:
	var base: Vector2 = tip - way * RADIUS * 0.75
	var across: Vector2 = way.orthogonal() * RADIUS * 0.55
	draw_polyline([tip, base + across, base - across, tip], DISC, 2.0)
	draw_colored_polygon([base + across, tip, base - across], colour)


## On the side of the disc that its arrow is not.
func _draw_label(centre: Vector2, way: Vector2, words: String) -> void:
	var font: Font = get_theme_default_font()
	var font_size: int = get_theme_default_font_size()
	var extent: Vector2 = font.get_string_size(words, HORIZONTAL_ALIGNMENT_LEFT, -1, font_size)
	var side: Vector2 = Vector2.UP if way.y > 0.3 else Vector2.DOWN
	var box: Rect2 = Rect2(centre + side * (RADIUS + extent.y / 2.0) - extent / 2.0, extent)
	box.position.x = clampf(box.position.x, 0.0, size.x - extent.x)
	# It is wider than its disc, so it may yet lie under a panel that the disc is clear of.
	for panel: Rect2 in _taken.slice(0, _panels_showing):
		if panel.intersects(box):
			var is_on_the_left: bool = panel.get_center().x < centre.x
			box.position.x = panel.end.x if is_on_the_left else panel.position.x - extent.x
	while _labels.any(box.intersects):
		box.position += side
	_labels.append(box)
	_taken.append(box.grow((RADIUS - REACH) / 2.0))
	var start: Vector2 = (box.position + Vector2.DOWN * font.get_ascent(font_size)).round()
	draw_string_outline(font, start, words, HORIZONTAL_ALIGNMENT_LEFT, -1, font_size, 4, DISC)
	draw_string(font, start, words, HORIZONTAL_ALIGNMENT_LEFT, -1, font_size)
