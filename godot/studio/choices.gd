@tool
class_name Choices
extends OptionButton
## A drop-down list of names that come from the config.

## What is chosen when it is first filled.
@export var usual: String = ""

var chosen: String:
	get:
		return get_item_text(selected) if selected >= 0 else usual


## Offers these, keeping the choice if it is still among them.
func offer(names: PackedStringArray) -> void:
	var former: String = chosen
	clear()
	for each: String in names:
		add_item(each)
	select(mini(maxi(names.find(former), 0), item_count - 1))


## Chooses by name, as a click would.
func choose(wanted: String) -> void:
	for index: int in item_count:
		if get_item_text(index) == wanted:
			select(index)
			item_selected.emit(index)
