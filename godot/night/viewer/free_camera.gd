class_name FreeCamera
extends CameraControl
## Lets the camera leave her, and go anywhere on the island.

signal changed

## No island reaches this many metres from home.
const FURTHEST: float = 2000.0

var is_free: bool = false:
	set(wanted):
		if wanted == is_free:
			return
		is_free = wanted
		place = world.place_at(world.size / 2.0, PlayerInput.AIM_HEIGHT)
		_point()
		changed.emit()
## What it looks at while it is free.
var place: Vector2


func _move(metres: Vector2) -> void:
	is_free = true
	place = (place + metres).limit_length(FURTHEST)
	_point()


func _point() -> void:
	world.view.watch([place] if is_free else [])
