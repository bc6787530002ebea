class_name CausewayCounts
extends Container
## Counts with their captions. Each count's label names its key in its metadata.


func show_counts(counts: Dictionary) -> void:
	for label: Label in find_children("*", "Label"):
		if label.has_meta(&"key"):
			label.text = str(counts[label.get_meta(&"key")])
