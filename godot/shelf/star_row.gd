class_name StarRow
extends Control
## Three stars, of which those not earned are dark.

const STAR: Texture2D = preload("res://assets/baked/shelf/star.png")
const MOST: int = 3
const SPACING: float = 12.0
const UNEARNED: Color = Color(0.1, 0.06, 0.2, 0.7)

@export var zoom: int = 1
## How many are lit. One that is partly lit is still landing.
@export var lit: float = 0.0:
	set(value):
		lit = value
		queue_redraw()


func _draw() -> void:
	for index: int in MOST:
		var place: Vector2 = (
			(size / 2.0).floor() + Vector2((index - 1) * (SPACING + zoom - 1) * zoom, 0)
		)
		var share: float = clampf(lit - index, 0.0, 1.0)
		if share < 1.0:
			_draw_star(place, zoom, UNEARNED)
		if share > 0.0:
			_draw_star(place, zoom * lerpf(2.5, 1.0, share), Color(Color.WHITE, share))


func _draw_star(place: Vector2, magnified: float, tint: Color) -> void:
	draw_set_transform(place, 0.0, Vector2.ONE * magnified)
	draw_texture(STAR, ShelfArt.corner(STAR), tint)
