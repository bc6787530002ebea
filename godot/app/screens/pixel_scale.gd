class_name PixelScale
## How many screen pixels make one art pixel, and one unit of the menus.

const ART_ROWS: float = 400.0


static func for_window(window: Window) -> int:
	return maxi(roundi(short_side(window) / ART_ROWS), 1)


static func short_side(window: Window) -> int:
	return mini(window.size.x, window.size.y)
