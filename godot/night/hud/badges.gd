class_name Badges
## Draws the shape and the colour by which each witch is known.

const SHAPES: Dictionary[int, Texture2D] = {
	WitchBadge.STAR: preload("res://assets/baked/icons/badge_star.png"),
	WitchBadge.MOON: preload("res://assets/baked/icons/badge_moon.png"),
	WitchBadge.DIAMOND: preload("res://assets/baked/icons/badge_diamond.png"),
	WitchBadge.SQUARE: preload("res://assets/baked/icons/badge_square.png"),
}
## The opacity of whatever stands for a witch who is away.
const DOZING: float = 0.6


static func icon_of(witch: WitchFigures) -> Texture2D:
	return SHAPES[witch.badge.shape]


static func colour_of(witch: WitchFigures) -> Color:
	return Color(witch.badge.colour, DOZING if witch.presence == WitchFigures.AWAY else 1.0)


## Her colour, made light enough to be read as words.
static func ink_of(witch: WitchFigures) -> Color:
	return colour_of(witch).lightened(0.25)


static func draw(on: CanvasItem, point: Vector2, witch: WitchFigures, opacity: float = 1.0) -> void:
	MapMarks.icon(on, point.round(), icon_of(witch), colour_of(witch) * Color(1, 1, 1, opacity))


static func show_on(picture: TextureRect, witch: WitchFigures) -> void:
	picture.texture = icon_of(witch)
	picture.self_modulate = colour_of(witch)
