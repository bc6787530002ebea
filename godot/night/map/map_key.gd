extends Control
## One of the map's marks, in its key.

const SIEGE_RADIUS: float = 6.0

@export var mark: StringName


func _draw() -> void:
	var centre: Vector2 = (size / 2.0).floor()
	match mark:
		&"pulse":
			draw_line(Vector2(0.0, centre.y), Vector2(size.x, centre.y), MapMarks.LEY, 2.0)
			MapMarks.pulse(self, centre)
		&"soundsystem":
			MapMarks.soundsystem(self, centre, 1.0)
		&"siege":
			MapMarks.siege(self, centre, SIEGE_RADIUS)
		&"front":
			MapMarks.front(self, centre, SIEGE_RADIUS)
		&"gate":
			MapMarks.gate(self, centre)
		&"legend":
			MapMarks.sleeper(self, centre)
		&"post":
			MapMarks.post(self, centre)
