class_name CausewayCounts
extends Container
## Counts with their captions. Each label's metadata names the property that it shows.


func show_counts(counts: RefCounted) -> void:
	for label: Label in find_children("*", "Label"):
		if label.has_meta(&"key"):
			label.text = str(counts.get(label.get_meta(&"key")))
