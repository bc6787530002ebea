class_name CausewayMagnifier
extends Control
## The hero's surroundings, enlarged. The board is so tall that a fight on it is small.

## With less room than this it shows nothing.
const LEAST_HEIGHT: float = 64.0
const GLIDE: float = 9.0

@export var view: CausewayBoardView

## The point of the board's picture that is in the middle.
var _middle: Vector2


func _process(delta: float) -> void:
	if is_visible_in_tree():
		var share: float = 1.0 if Settings.reduced_motion else 1.0 - exp(-GLIDE * delta)
		_middle = _middle.lerp(view.point_of_interest(), share)
		queue_redraw()


func _draw() -> void:
	if size.y < LEAST_HEIGHT:
		return
	var art: Vector2 = view.art_size()
	var whole: Rect2 = Rect2(Vector2.ZERO, size)
	var glass: Rect2 = whole.grow(-2.0)
	var span: Vector2 = glass.size.min(art)
	var corner: Vector2 = (_middle - span / 2.0).clamp(Vector2.ZERO, art - span).round()
	draw_style_box(get_theme_stylebox(&"panel", &"LitPlate"), whole)
	draw_texture_rect_region(view.picture(), glass, Rect2(corner, span))


## Goes straight to the hero, on a new board.
func snap() -> void:
	_middle = view.point_of_interest()
