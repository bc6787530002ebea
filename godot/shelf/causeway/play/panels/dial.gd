class_name CausewayDial
extends Control
## A ring that fills with gold until the floor is ripe, and then with red until it is overstayed.

const WIDTH: float = 4.0
const PACES: Dictionary[int, Color] = {
	CausewayDialInfo.EARLY: CausewayInks.GOLD,
	CausewayDialInfo.RIPE: CausewayInks.GOOD,
	CausewayDialInfo.OVERSTAYED: CausewayInks.DANGER
}

## With none, it draws nothing.
var dial: CausewayDialInfo:
	set(value):
		dial = value
		queue_redraw()


func _draw() -> void:
	if dial == null:
		return
	var pieces: CausewayCountInfo = dial.pieces
	_draw_ring(1.0, CausewayMeter.GROOVE)
	_draw_ring(float(pieces.done) / pieces.all, PACES[dial.pace])
	_draw_ring(inverse_lerp(pieces.all, dial.overstayed_at, pieces.done), CausewayInks.DANGER)


func _draw_ring(share: float, colour: Color) -> void:
	var radius: float = (minf(size.x, size.y) - WIDTH) / 2.0
	if share > 0.0:
		var end: float = minf(share, 1.0) * TAU - PI / 2.0
		draw_arc(size / 2.0, radius, -PI / 2.0, end, 32, colour, WIDTH)
