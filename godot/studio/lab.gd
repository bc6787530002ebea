@tool
class_name Lab
extends Control
## One tab of the studio. It does nothing while it is hidden.

var _revision: int = Workshop.NO_REVISION

@onready var workshop: Workshop = Workshop.shared()


func _process(delta: float) -> void:
	if not is_visible_in_tree() or workshop.revision() == Workshop.NO_REVISION:
		return
	if _revision != workshop.revision():
		_revision = workshop.revision()
		refresh()
	play(delta)


## Shows the config as it now is.
func refresh() -> void:
	pass


## Called for each frame in which it is seen.
func play(_seconds: float) -> void:
	pass


## Whether it has finished whatever it does in the background.
func is_settled() -> bool:
	return _revision == workshop.revision()
