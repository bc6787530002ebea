extends WardrobeSection
## The extras, of which she may wear any number.

@onready var _row: OptionRow = %Row


func _offer() -> void:
	for extra: String in profile.wardrobe().extras:
		_row.add(extra, Names.of(extra), Names.of(extra))
	_row.picked.connect(_toggle)
	_row.pointed.connect(_on_pointed)


func _show_outfit() -> void:
	_row.mark(profile.extras())


func _toggle(extra: String) -> void:
	profile.toggle_extra(extra)
	changed.emit()
