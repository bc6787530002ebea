class_name CausewayBrink
extends RefCounted
## Sees that nobody summons Bres by accident. When a piece is first aimed where that would happen,
## time waits for the player's next move, and the first drop is refused.

## Whether the piece would summon him, if it landed where it is aimed.
var is_near: bool = false
var is_holding_time: bool = false
var has_refused_drop: bool = false

var _has_warned: bool = false


## True if the warning is new. `piece` may be null.
func follow(piece: CausewayPieceInfo) -> bool:
	is_near = piece != null and piece.summons_bres
	var is_new: bool = is_near and not _has_warned
	_has_warned = _has_warned or is_near
	is_holding_time = is_new or (is_holding_time and is_near)
	has_refused_drop = has_refused_drop and is_near
	return is_new


func begin_piece() -> void:
	_has_warned = false
	has_refused_drop = false


func allows(action: String) -> bool:
	if is_near and action in ["hard_drop", "soft_drop"] and not has_refused_drop:
		has_refused_drop = true
		return false
	is_holding_time = false
	return true
