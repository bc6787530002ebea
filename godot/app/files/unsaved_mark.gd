extends Label
## Shows for as long as her progress cannot be saved, which a notice says only once.


func _ready() -> void:
	_process(0.0)


func _process(_delta: float) -> void:
	visible = not StoredFiles.failure.is_empty()
	if visible:
		text = tr("Not being saved: {cause}.").format({"cause": StoredFiles.failure})
