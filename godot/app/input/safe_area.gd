class_name SafeArea
extends MarginContainer
## Keeps what it holds clear of a phone's notch and home bar.

const WEB_INSET: String = (
	"parseFloat(getComputedStyle(document.documentElement)" + ".getPropertyValue('--safe-%s')) || 0"
)
const SIDES: Array[String] = ["left", "top", "right", "bottom"]
## Turning a phone upside down moves its notch, and no signal tells of it.
const SECONDS_BETWEEN_LOOKS: float = 0.5

## A test's notch: the window's pixels on each of the sides.
static var pretended_insets: Array[float] = []

## Kept clear on every screen.
@export var margin: int = 8

var _seconds_until_looking: float = 0.0


## The part of a window that nothing covers, in the menus' units.
static func rect_of(window: Window) -> Rect2:
	var pixels: Array[float] = _insets(window)
	var whole: Rect2 = Rect2(Vector2.ZERO, window.size)
	var safe: Rect2 = whole.grow_individual(-pixels[0], -pixels[1], -pixels[2], -pixels[3])
	return Rect2(
		safe.position / window.content_scale_factor, safe.size / window.content_scale_factor
	)


## In the window's pixels, in the order of the sides.
static func _insets(window: Window) -> Array[float]:
	var insets: Array[float] = [0.0, 0.0, 0.0, 0.0]
	if pretended_insets:
		insets = pretended_insets
	elif OS.has_feature("web"):
		for side: int in SIDES.size():
			var points: float = JavaScriptBridge.eval(WEB_INSET % SIDES[side])
			insets[side] = points * DisplayServer.screen_get_scale()
	elif OS.has_feature("mobile"):
		var safe: Rect2i = DisplayServer.get_display_safe_area()
		var beyond: Vector2i = window.size - safe.end
		insets = [safe.position.x, safe.position.y, beyond.x, beyond.y]
	return insets


func _ready() -> void:
	get_window().size_changed.connect(_fit)
	_fit()


func _process(delta: float) -> void:
	_seconds_until_looking -= delta
	if _seconds_until_looking <= 0.0:
		_seconds_until_looking = SECONDS_BETWEEN_LOOKS
		_fit()


## How large what it holds may be.
func room() -> Vector2:
	var across: int = get_theme_constant(&"margin_left") + get_theme_constant(&"margin_right")
	var down: int = get_theme_constant(&"margin_top") + get_theme_constant(&"margin_bottom")
	return get_viewport_rect().size - Vector2(across, down)


func _fit() -> void:
	# Its screen may have been taken away, and not yet freed.
	if not is_inside_tree():
		return
	var insets: Array[float] = _insets(get_window())
	for side: int in SIDES.size():
		var units: int = ceili(insets[side] / get_window().content_scale_factor)
		var constant: StringName = "margin_" + SIDES[side]
		if get_theme_constant(constant) != maxi(units, margin):
			add_theme_constant_override(constant, maxi(units, margin))
