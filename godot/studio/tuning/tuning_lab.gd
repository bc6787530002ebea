@tool
class_name TuningLab
extends Lab
## Every knob of the game, by file or by search.

@onready var knobs: KnobList = %Knobs
@onready var _files: ItemList = %Files


func _ready() -> void:
	_files.clear()
	_files.add_item("Every file")
	for file: String in Content.file_names():
		_files.add_item(file)
	_files.select(0)
	_files.item_selected.connect(_on_file_chosen)


func _on_file_chosen(index: int) -> void:
	knobs.scopes = PackedStringArray([_files.get_item_text(index)] if index > 0 else [])
