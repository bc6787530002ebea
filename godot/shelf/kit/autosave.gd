class_name Autosave
extends Node
## Asks its screen to save every little while, and whenever the stored files ask.
## The kit writes only what has changed.

signal due

const SECONDS_BETWEEN_SAVES: float = 2.0

var _seconds_unsaved: float = 0.0


func _ready() -> void:
	add_to_group(StoredFiles.KEEPERS)


func _process(delta: float) -> void:
	_seconds_unsaved += delta
	if _seconds_unsaved >= SECONDS_BETWEEN_SAVES:
		store()


func store() -> void:
	_seconds_unsaved = 0.0
	due.emit()
