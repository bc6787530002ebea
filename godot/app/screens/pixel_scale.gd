class_name PixelScale
## How many screen pixels make one art pixel, and one unit of the menus.

const ART_ROWS: float = 400.0
## The menus are laid out for at least this many units along the window's longer side.
const LEAST_LENGTH: float = 512.0


static func for_window(window: Window) -> int:
	var most: int = floori(maxi(window.size.x, window.size.y) / LEAST_LENGTH)
	return maxi(mini(roundi(short_side(window) / ART_ROWS), most), 1)


static func short_side(window: Window) -> int:
	return mini(window.size.x, window.size.y)
