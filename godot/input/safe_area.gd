class_name SafeArea
extends MarginContainer
## Keeps what it holds clear of a phone's notch and home bar.

const WEB_INSET: String = (
	"parseFloat(getComputedStyle(document.documentElement)" + ".getPropertyValue('--safe-%s')) || 0"
)
const SIDES: Array[String] = ["left", "top", "right", "bottom"]

## Kept clear on every screen.
@export var margin: int = 8


func _ready() -> void:
	get_window().size_changed.connect(_fit)
	_fit()


func _fit() -> void:
	var insets: Array[float] = _insets()
	for side: int in SIDES.size():
		var units: int = ceili(insets[side] / get_window().content_scale_factor)
		add_theme_constant_override("margin_" + SIDES[side], maxi(units, margin))


## In the window's pixels, in the order of the sides.
func _insets() -> Array[float]:
	var insets: Array[float] = [0.0, 0.0, 0.0, 0.0]
	if OS.has_feature("web"):
		for side: int in SIDES.size():
			var points: float = JavaScriptBridge.eval(WEB_INSET % SIDES[side])
			insets[side] = points * DisplayServer.screen_get_scale()
	elif OS.has_feature("mobile"):
		var safe: Rect2i = DisplayServer.get_display_safe_area()
		var beyond: Vector2i = get_window().size - safe.end
		insets = [safe.position.x, safe.position.y, beyond.x, beyond.y]
	return insets
