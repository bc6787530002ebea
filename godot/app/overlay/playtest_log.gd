class_name PlaytestLog
extends RefCounted
## How one night went: a row for every ten seconds of it.

const SECONDS_PER_ROW: int = 10

var rows: Array[Dictionary] = []

var _next_row_at: float = 0.0
var _stalls_before: int = -1


## Call it on each frame of the night.
func follow(seat: Seat, timings: Timings) -> void:
	var night: Night = seat.night()
	if _stalls_before < 0:
		_stalls_before = timings.stall_count
	if night.clock_seconds() < _next_row_at:
		return
	_next_row_at = (floorf(night.clock_seconds() / SECONDS_PER_ROW) + 1.0) * SECONDS_PER_ROW
	var row: Dictionary = {"seconds": floori(night.clock_seconds())}
	for gauge: Gauge in seat.counts():
		row[gauge.name] = gauge.count
	for side: SideStrength in seat.strengths():
		row[side.side] = side.fighters
		row[side.side + "_value"] = roundi(side.value)
	row["frame_ms"] = "%.1f" % Timings.mean(timings.frames)
	row["step_ms"] = "%.2f" % Timings.mean(timings.steps)
	row["stalls"] = timings.stall_count - _stalls_before
	row["modified"] = int(night.is_modified())
	_stalls_before = timings.stall_count
	rows.append(row)


func as_csv() -> String:
	var lines: PackedStringArray = [",".join(rows[0].keys())] if rows else []
	for row: Dictionary in rows:
		lines.append(",".join(PackedStringArray(row.values())))
	return "\n".join(lines) + "\n"
