class_name Still
## How a photographer has set a world's camera. While a world has one, it draws by that, and leaves
## its own place and zoom as they are.

## A photo may come closer than play does, down to this many art rows.
const FEWEST_ROWS: int = 90

## Metres east and south of the camera's own place.
var aside: Vector2 = Vector2.ZERO
## Screen pixels to an art pixel.
var pixel_size: int:
	get:
		return _within_limits(PixelScale.for_window(_window) + _steps)

var _window: Window
var _most_rows: int
## From the window's usual size of a pixel, which changes with the window.
var _steps: int


func _init(window: Window, pixel_size_now: float, most_rows: int) -> void:
	_window = window
	# She may have zoomed out past the limit, in a small window.
	_most_rows = maxi(most_rows, ceili(PixelScale.short_side(window) / roundf(pixel_size_now)))
	_steps = roundi(pixel_size_now) - PixelScale.for_window(window)


func zoom(steps: int) -> void:
	_steps = _within_limits(pixel_size + steps) - PixelScale.for_window(_window)


func _within_limits(wanted: int) -> int:
	var side: float = PixelScale.short_side(_window)
	var least: int = mini(ceili(side / _most_rows), PixelScale.for_window(_window))
	return clampi(wanted, least, maxi(floori(side / FEWEST_ROWS), least))
