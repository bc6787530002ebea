class_name MapMarks
## The map's marks that are drawn and not baked. Each has a shape as well as a colour.

const INK: Color = Color(0.086, 0.07, 0.118)
const LEY: Color = Color(0.95, 0.76, 0.44)
const DANGER: Color = Color(1.0, 0.22, 0.37)
const SAFE: Color = Color(0.27, 1.0, 0.69)
const PARTY: Color = Color(1.0, 0.35, 0.8)
const COMING: Color = Color(1.0, 0.6, 0.14)
const FAINT: Color = Color(0.42, 0.4, 0.58)
## It turns any colour white.
const GLARE: Color = Color(99.0, 99.0, 99.0)
const SIEGE_RADIUS: int = 17
const BADGE_RADIUS: int = 11
const CORNERS: Array[Vector2] = [Vector2(1, 1), Vector2(1, -1), Vector2(-1, 1), Vector2(-1, -1)]


## Its middle pixel goes at `point`.
static func icon(on: CanvasItem, point: Vector2, texture: Texture2D, tint: Color) -> void:
	on.draw_texture(texture, point - (texture.get_size() / 2.0).floor(), tint)


## A white line round an icon, which is how she is told from the rest.
static func outline(on: CanvasItem, point: Vector2, texture: Texture2D) -> void:
	for step: Vector2 in [Vector2.UP, Vector2.DOWN, Vector2.LEFT, Vector2.RIGHT]:
		icon(on, point + step, texture, GLARE)


static func badge(on: CanvasItem, point: Vector2, rim: Color) -> void:
	ring(on, point, BADGE_RADIUS + 1, 0, INK)
	ring(on, point, BADGE_RADIUS, BADGE_RADIUS - 1, rim)


static func siege(on: CanvasItem, point: Vector2) -> void:
	ring(on, point, SIEGE_RADIUS + 1, SIEGE_RADIUS - 4, INK)
	ring(on, point, SIEGE_RADIUS, SIEGE_RADIUS - 3, DANGER)


## In whole pixels, as the island under it is. With a `hole` of 0 it is a disc.
static func ring(on: CanvasItem, point: Vector2, radius: int, hole: int, colour: Color) -> void:
	for row: int in range(-radius, radius + 1):
		var outer: float = _half_width(radius, row)
		var inner: float = _half_width(hole, row) + 1.0 if absi(row) <= hole and hole > 0 else 0.0
		var run: Vector2 = Vector2(outer - inner + 1.0, 1.0)
		on.draw_rect(Rect2(point + Vector2(-outer, row), run), colour)
		on.draw_rect(Rect2(point + Vector2(inner, row), run), colour)


static func health(on: CanvasItem, point: Vector2, share: float) -> void:
	var bar: Rect2 = Rect2(point + Vector2(-5.0, 8.0), Vector2(11.0, 2.0))
	on.draw_rect(bar.grow(1.0), INK)
	on.draw_rect(bar, FAINT)
	bar.size.x = ceilf(bar.size.x * share)
	on.draw_rect(bar, DANGER.lerp(SAFE, share))


## Four corners that frame the place.
static func brackets(on: CanvasItem, point: Vector2, reach: float) -> void:
	for layer: Array in [[INK, 1.0], [Color.WHITE, 0.0]]:
		for way: Vector2 in CORNERS:
			var corner: Rect2 = Rect2(point + way * reach, Vector2.ONE)
			for arm: Vector2 in [Vector2(way.x, 0.0), Vector2(0.0, way.y)]:
				var tip: Rect2 = Rect2(corner.position - arm * 4.0, Vector2.ONE)
				on.draw_rect(corner.merge(tip).grow(layer[1]), layer[0])


## Four darts that close on the place.
static func front(on: CanvasItem, point: Vector2) -> void:
	for layer: Array in [[INK, 1.0], [COMING, 0.0]]:
		for way: Vector2 in CORNERS:
			for row: int in 7:
				var start: Rect2 = Rect2(point + way * Vector2(10.0, 10.0 + row), Vector2.ONE)
				var end: Rect2 = Rect2(
					start.position + Vector2(way.x * (6 - row), 0.0), Vector2.ONE
				)
				on.draw_rect(start.merge(end).grow(layer[1]), layer[0])


static func _half_width(radius: int, row: int) -> float:
	return floorf(sqrt((radius + 0.4) ** 2 - row * row))
