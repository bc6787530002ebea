class_name MapMarks
## The map's marks, which the sheet and its key both draw. Each has a shape as well as a colour.

const INK: Color = Color(0.086, 0.07, 0.118)
const LEY: Color = Color(0.95, 0.76, 0.44)
const DANGER: Color = Color(1.0, 0.22, 0.37)
const SAFE: Color = Color(0.27, 1.0, 0.69)
const PARTY: Color = Color(1.0, 0.35, 0.8)
const COMING: Color = Color(1.0, 0.55, 0.25)
const DREAM: Color = Color(0.72, 0.55, 1.0)
const CABINET: Color = Color(0.62, 0.64, 0.78)
const FALLEN: Color = Color(0.55, 0.52, 0.62)
const BADGE_RADIUS: float = 11.0


static func pulse(on: CanvasItem, point: Vector2) -> void:
	on.draw_circle(point, 5.0, INK)
	on.draw_circle(point, 4.0, LEY)
	on.draw_circle(point, 2.0, Color.WHITE)


static func soundsystem(on: CanvasItem, point: Vector2, health: float) -> void:
	var cabinet: Rect2 = Rect2(point - Vector2(3.0, 5.0), Vector2(7.0, 10.0))
	on.draw_rect(cabinet.grow(1.0), INK)
	on.draw_rect(cabinet, CABINET)
	on.draw_rect(cabinet.grow_individual(-3.0, -1.0, -3.0, -7.0), INK)
	on.draw_rect(cabinet.grow_individual(-1.0, -4.0, -1.0, -1.0), INK)
	on.draw_rect(cabinet.grow_individual(-2.0, -5.0, -2.0, -2.0), PARTY)
	if health < 1.0:
		var bar: Rect2 = Rect2(point + Vector2(-5.0, 7.0), Vector2(11.0, 2.0))
		on.draw_rect(bar.grow(1.0), INK)
		bar.size.x = ceilf(bar.size.x * health)
		on.draw_rect(bar, DANGER.lerp(SAFE, health))


static func fallen(on: CanvasItem, point: Vector2) -> void:
	for stroke: Array in [[INK, 4.0], [FALLEN, 2.0]]:
		for arm: Vector2 in [Vector2(3.0, 3.0), Vector2(3.0, -3.0)]:
			on.draw_line(point - arm, point + arm, stroke[0], stroke[1])


static func siege(on: CanvasItem, point: Vector2, radius: float) -> void:
	on.draw_circle(point, radius, Color(DANGER, 0.35))
	on.draw_circle(point, radius, INK, false, 4.0)
	on.draw_circle(point, radius, DANGER, false, 2.0)


## Four darts that close on the place.
static func front(on: CanvasItem, point: Vector2, radius: float) -> void:
	for stroke: Array in [[INK, 5.0], [COMING, 3.0]]:
		for quarter: int in 4:
			var way: Vector2 = Vector2.from_angle((quarter + 0.5) * TAU / 4.0)
			var tip: Vector2 = point + way * (radius - 3.0)
			on.draw_line(tip, tip + way * 6.0, stroke[0], stroke[1])


## An arch, which a soundsystem fits under.
static func gate(on: CanvasItem, point: Vector2) -> void:
	for stroke: Array in [[INK, 4.0], [LEY, 2.0]]:
		on.draw_arc(point, 8.0, PI * 0.8, PI * 2.2, 12, stroke[0], stroke[1])


static func sleeper(on: CanvasItem, point: Vector2) -> void:
	on.draw_circle(point, 5.0, INK)
	on.draw_circle(point, 4.0, DREAM, false, 1.0)
	on.draw_circle(point, 1.5, DREAM)


static func post(on: CanvasItem, point: Vector2) -> void:
	for layer: Array in [[INK, 4.5], [SAFE, 3.0]]:
		var corners: Array = [Vector2.UP, Vector2.RIGHT, Vector2.DOWN, Vector2.LEFT].map(
			func(way: Vector2) -> Vector2: return point + way * layer[1]
		)
		on.draw_colored_polygon(corners, layer[0])


static func badge(on: CanvasItem, point: Vector2, icon: Texture2D, rim: Color) -> void:
	on.draw_circle(point, BADGE_RADIUS + 1.0, INK)
	on.draw_circle(point, BADGE_RADIUS, rim, false, 1.0)
	on.draw_texture(icon, (point - icon.get_size() / 2.0).round())
