class_name SaveStatus
extends Label
## Says "Saved" only once that would outlast a power cut.

## What it says then, already translated.
var words_when_saved: String
## If it is set, nothing is being saved, and this says why.
var excuse: String


func _process(_delta: float) -> void:
	if is_visible_in_tree():
		text = _words()


## Tells of a night's save, or of why it has none.
func follow(night: Night, when_saved: String) -> void:
	words_when_saved = when_saved
	excuse = "" if night.is_kept() else tr("A bot's night or a staged one is not saved.")
	text = _words()


func _words() -> String:
	if excuse:
		return excuse
	if StoredFiles.is_saved():
		return words_when_saved
	if StoredFiles.failure:
		return tr("Not saved. You can back up in the settings.")
	return tr("Saving…")
