@tool
class_name PropPreview
extends Preview
## Shows any clip of any sprite set: a prop, a landmark, undergrowth, a mark or the witch.

## The set that holds it.
@export var sprite_set: String = "home":
	set(wanted):
		sprite_set = wanted
		reorder()
## Which of that set's clips. The first is shown if it has none of this name.
@export var clip: String = "treehouse":
	set(wanted):
		clip = wanted
		rearrange()
## Which frame or version of it; -1 plays them all in turn.
@export_range(-1, 31) var frame: int = 0:
	set(wanted):
		frame = wanted
		rearrange()


func sets() -> PackedStringArray:
	return [sprite_set]


func options_for(property: String) -> PackedStringArray:
	if property == "clip" and easel.book != null:
		return easel.book.clips()
	return workshop.content.set_names() if property == "sprite_set" else PackedStringArray()


func arrange(from: Sketchbook) -> void:
	var clips: PackedStringArray = from.clips()
	show_clips(from, PackedStringArray([clip]) if clip in clips else clips.slice(0, 1), frame)
