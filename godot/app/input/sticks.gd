class_name Sticks
## The night's two sticks, or the keys or thumbs that stand for them, outside their dead zones.

## A thumb on glass does not drift as a worn stick does, so it keeps the input map's dead zone.
const AS_MAPPED: float = -1.0


static func fly() -> Vector2:
	var dead_zone: float = _unless_touched(Settings.fly_dead_zone)
	return Input.get_vector(&"fly_west", &"fly_east", &"fly_north", &"fly_south", dead_zone)


static func aim() -> Vector2:
	var dead_zone: float = _unless_touched(Settings.aim_dead_zone)
	return Input.get_vector(&"aim_west", &"aim_east", &"aim_north", &"aim_south", dead_zone)


static func _unless_touched(dead_zone: float) -> float:
	return AS_MAPPED if Device.last_used == Device.Kind.TOUCH else dead_zone
