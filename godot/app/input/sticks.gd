class_name Sticks
## The night's two sticks, or the keys or thumbs that stand for them, outside their dead zones.

## A thumb on glass does not drift as a worn stick does, so it keeps the input map's dead zone.
const AS_MAPPED: float = -1.0
const FLYING: Array[StringName] = [&"fly_west", &"fly_east", &"fly_north", &"fly_south"]
const AIMING: Array[StringName] = [&"aim_west", &"aim_east", &"aim_north", &"aim_south"]


static func fly(controller: Controller = Controller.new()) -> Vector2:
	return controller.vector(FLYING, _unless_touched(Settings.fly_dead_zone, controller))


static func aim(controller: Controller = Controller.new()) -> Vector2:
	return controller.vector(AIMING, _unless_touched(Settings.aim_dead_zone, controller))


static func _unless_touched(dead_zone: float, controller: Controller) -> float:
	return AS_MAPPED if controller.kind == Device.Kind.TOUCH else dead_zone
