class_name ShelfRecovery
extends Recovery
## The recovery screen, after a panic in the rules of a game on the shelf. Its last save stands.

## The screen that the first button leads to.
@export var way_on: StringName = &"shelf"

var recording: PackedByteArray


static func after(said: String, its_recording: PackedByteArray) -> Callable:
	return func(screen: ShelfRecovery) -> void:
		screen.fault = said
		screen.recording = its_recording


func may_stand_upright() -> bool:
	return true


func _offer_save() -> void:
	if StoredFiles.failure:
		_saved.text = tr("Not saved. You can back up in the settings.")
	_resume.pressed.connect(game.open.bind(way_on))
	_resume.grab_focus()


func _recording() -> PackedByteArray:
	return recording
