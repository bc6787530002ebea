@tool
class_name Studio
extends PanelContainer
## The labs, over a bar that saves or discards what has been changed in any of them.

@onready var workshop: Workshop = Workshop.shared()
@onready var labs: TabContainer = %Labs
@onready var _status: Label = %Status
@onready var _trouble: Label = %Trouble
@onready var _save: Button = %Save
@onready var _discard: Button = %Discard


func _ready() -> void:
	_save.pressed.connect(workshop.save)
	_discard.pressed.connect(workshop.discard)
	workshop.changed.connect(_show_status)
	_show_status()


## Brings the tab of that title to the front.
func open(title: String) -> Lab:
	var lab: Lab = labs.get_node(title)
	lab.show()
	return lab


func _show_status() -> void:
	var changes: PackedStringArray = workshop.draft.changes()
	_save.disabled = changes.is_empty()
	_discard.disabled = changes.is_empty()
	_save.tooltip_text = "Writes each changed value into its file in " + workshop.draft.folder()
	_status.text = "Not saved: " + ", ".join(changes) if changes else "Everything is saved."
	_trouble.text = workshop.trouble()
	_trouble.tooltip_text = _trouble.text
	_trouble.visible = not _trouble.text.is_empty()
