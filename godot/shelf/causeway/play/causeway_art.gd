class_name CausewayArt
## Causeway's baked pictures. Each is a strip of square frames.

const PATH: String = "res://assets/baked/causeway/%s.png"
const CELL: int = 28
const SECONDS_A_DAY: float = 86_400.0
const FRAMES_A_SECOND: float = 5.0

## A canvas does not keep the textures that it has drawn alive.
static var _strips: Dictionary[String, Texture2D] = {}


## The stranger stands in for whatever a mod has added without baking its picture.
static func strip(sprite: String) -> Texture2D:
	if not sprite in _strips:
		var fallback: String = "portrait" if sprite.begins_with("portrait_") else "person"
		var is_baked: bool = ResourceLoader.exists(PATH % sprite)
		_strips[sprite] = load(PATH % (sprite if is_baked else fallback + "_stranger"))
	return _strips[sprite]


## One frame, for a control to show. Null if `sprite` is empty.
static func frame(sprite: String, index: int = 0) -> Texture2D:
	if sprite.is_empty():
		return null
	var cut: AtlasTexture = AtlasTexture.new()
	cut.atlas = strip(sprite)
	cut.region = _region(cut.atlas, index)
	return cut


## Draws a frame standing on the bottom centre of the cell whose top left is `corner`.
static func draw(
	canvas: CanvasItem, sprite: String, corner: Vector2, index: int = 0, tint: Color = Color.WHITE
) -> void:
	var region: Rect2 = _region(strip(sprite), index)
	var place: Vector2 = corner + (Vector2(CELL, CELL) - region.size) * Vector2(0.5, 1.0)
	canvas.draw_texture_rect_region(strip(sprite), Rect2(place, region.size), region, tint)


## The frame that idle strips have reached.
static func beat() -> int:
	return 0 if Settings.reduced_motion else int(_seconds() * FRAMES_A_SECOND)


## Swells from 0 to 1 and back, or with reduced motion stays at 1.
static func pulse(times_a_second: float = 1.5) -> float:
	var angle: float = _seconds() * times_a_second * TAU
	return 1.0 if Settings.reduced_motion else 0.5 + 0.5 * sin(angle)


static func rect_of(cell: Vector2i) -> Rect2:
	return Rect2(cell * CELL, Vector2(CELL, CELL))


static func middle_of(cell: Vector2i) -> Vector2:
	return rect_of(cell).get_center()


static func _region(texture: Texture2D, index: int) -> Rect2:
	var side: int = texture.get_height()
	return Rect2(posmod(index * side, texture.get_width()), 0, side, side)


## Since midnight.
static func _seconds() -> float:
	return fmod(Shelves.clock.call(), SECONDS_A_DAY)
