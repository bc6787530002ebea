class_name PixelScale
## How many screen pixels make one art pixel, and one unit of the menus.

const ART_ROWS: float = 400.0
## The menus are laid out for at least this many units along the window's longer side.
const LEAST_LENGTH: float = 512.0
## A pane of a split screen holds at least this many art pixels, and this many units.
const LEAST_PANE: Vector2 = Vector2(480.0, 270.0)


static func for_window(window: Window) -> int:
	var most: int = floori(maxi(window.size.x, window.size.y) / LEAST_LENGTH)
	return maxi(mini(roundi(short_side(window) / ART_ROWS), most), 1)


static func short_side(window: Window) -> int:
	return mini(window.size.x, window.size.y)


## The screen pixels to a unit, in a pane of that many. In thirds, the pixel font stays sharp.
static func for_pane(pixels: Vector2i, window: Window) -> float:
	var room: Vector2 = Vector2(pixels) / LEAST_PANE
	return clampf(floorf(minf(room.x, room.y) * 3.0 + 0.01) / 3.0, 1.0, for_window(window))
