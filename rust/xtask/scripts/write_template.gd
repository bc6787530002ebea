extends SceneTree
## Writes the translation template.


func _initialize() -> void:
	var file: FileAccess = FileAccess.open(TranslationTemplate.FILE, FileAccess.WRITE)
	file.store_string(TranslationTemplate.new().as_text())
	quit()
