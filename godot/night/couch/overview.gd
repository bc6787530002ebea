class_name Overview
extends PanelContainer
## The map for the whole couch, in the quarter that three players leave over.

var _seat: Seat

@onready var _sheet: MapSheet = %Sheet


func follow(seat: Seat, seconds: float, pings: Array[Ping]) -> void:
	if seat != _seat:
		_seat = seat
		_sheet.chart(seat, seat.map_places())
	_sheet.follow(seconds, pings)
