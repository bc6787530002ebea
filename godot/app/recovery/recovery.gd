class_name Recovery
extends Screen
## Shown when the rules have panicked: what is safe, and the ways on.

## The night that has panicked, if it was a night, and what the panic said.
var night: Night
var fault: String

@onready var _resume: Button = %Resume
@onready var _export: Button = %Export
@onready var _bedroom: Button = %Bedroom
@onready var _saved: Label = %Saved
@onready var _fault: Label = %Fault


static func arguments(its_night: Night, its_fault: String) -> Callable:
	return func(screen: Recovery) -> void:
		screen.night = its_night
		screen.fault = its_fault


func _ready() -> void:
	_fault.text = fault
	_export.pressed.connect(_export_recording)
	_bedroom.pressed.connect(go_back)
	_offer_save()


func _offer_save() -> void:
	var saved: SavedNight = SavedNight.in_slot_of(night, game.content) if night else null
	_resume.pressed.connect(game.nights.resume.bind(saved))
	show_save(saved.night.seconds() if saved else -1.0)


func _recording() -> PackedByteArray:
	return night.recording_of_fault() if night else PackedByteArray()


func show_save(seconds: float) -> void:
	_resume.visible = seconds >= 0.0
	if StoredFiles.failure:
		_saved.text = tr("Not saved. You can back up in the settings.")
	elif _resume.visible:
		_saved.text = (
			tr("Your last save, from %s into the night, is safe.") % Words.minutes(seconds)
		)
	(_resume if _resume.visible else _bedroom).grab_focus()


func _export_recording() -> void:
	var bytes: PackedByteArray = _recording()
	if bytes.is_empty():
		Notices.reply(tr("There is no recording of the fault."))
	else:
		Files.offer("coven-rush-fault.coven", bytes)
