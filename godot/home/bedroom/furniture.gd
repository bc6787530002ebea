class_name Furniture
extends Figure
## One clip of the `bedroom` sprite set, with the glow of whatever shines on it.

signal pressed

const OPENS_IN_SECONDS: float = 0.16
const HIGHLIGHT: Color = Color(1.2, 1.16, 1.16)

@export var clip: String
## Whether the clip's frames are parts of one picture.
@export var is_whole: bool = false
## How strong its halo is.
@export_range(0.0, 1.0) var glow: float = 0.4

var _opening: Tween


func _has_point(point: Vector2) -> bool:
	return pressed.has_connections() and bounds().has_point(point)


func _gui_input(event: InputEvent) -> void:
	var click: InputEventMouseButton = event as InputEventMouseButton
	if click != null and click.pressed and click.button_index == MOUSE_BUTTON_LEFT:
		pressed.emit()


func furnish(illustrator: Illustrator) -> void:
	if is_whole:
		frames = [illustrator.whole(Room.SET, clip)]
	else:
		frames = illustrator.clip(Room.SET, clip)


## Where its halo is added over the lit room.
func halo_place() -> Rect2:
	return Rect2(cutout().corner, cutout().texture.get_size()).grow(Cutout.HALO_MARGIN)


## Brightens it, and opens it if it opens; or lets it rest again.
func highlight(is_lit: bool) -> void:
	self_modulate = HIGHLIGHT if is_lit else Color.WHITE
	if _opening != null:
		_opening.kill()
	_opening = create_tween()
	_opening.tween_property(self, "frame", frames.size() - 1 if is_lit else 0, OPENS_IN_SECONDS)
