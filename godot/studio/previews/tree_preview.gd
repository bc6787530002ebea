@tool
class_name TreePreview
extends Preview
## Shows any kind of tree, as it would grow in any area.

## Its name in `config/art/plants.json`.
@export var kind: String = "oak":
	set(wanted):
		kind = wanted
		reorder()
## The area whose green it takes.
@export var area: String = Genome.NURSERY:
	set(wanted):
		area = wanted
		reorder()
## Which of an area's ten trees it is: five mature, two saplings, two tall, and the giant.
@export_range(0, 9) var number: int = 0:
	set(wanted):
		number = wanted
		rearrange()


func sets() -> PackedStringArray:
	return Genome.of_tree(kind, area).sets


func settings() -> PackedStringArray:
	return Genome.of_tree(kind, area).settings


func options_for(property: String) -> PackedStringArray:
	var tables: Dictionary[String, String] = {"kind": Genome.TREES, "area": Genome.AREAS}
	return workshop.content.ids(tables[property]) if property in tables else PackedStringArray()


func arrange(from: Sketchbook) -> void:
	show_clips(from, Genome.TREE_CLIPS, number)
