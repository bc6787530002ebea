extends CameraControl
## Moves a stopped night's camera about her neighbourhood, at the height that it had.

## The metres that it may go, on the ground and aloft. Any more, and it would scout for her.
@export var reach: Vector2 = Vector2(50.0, 150.0)


func _move(metres: Vector2) -> void:
	var most: float = lerpf(reach.x, reach.y, world.view.risen())
	world.still.aside = (world.still.aside + metres).limit_length(most)
