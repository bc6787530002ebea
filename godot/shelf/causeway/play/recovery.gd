class_name CausewayRecovery
extends Recovery
## The recovery screen, after a panic in Causeway's rules. The title offers the last save.


func pose() -> void:
	_fault.text = "an actor stands over void"


func may_stand_upright() -> bool:
	return true


func _offer_save() -> void:
	if StoredFiles.failure:
		_saved.text = tr("Not saved. You can back up in the settings.")
	_resume.pressed.connect(game.open.bind(&"causeway-title"))
	_resume.grab_focus()


func _recording() -> PackedByteArray:
	return CausewayScreen.annals_of(game).recording_of_fault()
