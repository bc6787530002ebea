class_name WardrobeSection
extends VBoxContainer
## One part of a page of the creator. Each kind changes its own part of the outfit.

signal changed
## Says what has the focus, already translated.
signal pointed(about: String)

var profile: Profile
var illustrator: Illustrator


func _ready() -> void:
	add_to_group(&"wardrobe_sections")
	visibility_changed.connect(refresh)


func begin(her_profile: Profile, her_illustrator: Illustrator) -> void:
	profile = her_profile
	illustrator = her_illustrator
	_offer()
	refresh()


## Catches up with the outfit. A hidden page waits until it is shown.
func refresh() -> void:
	if profile != null and is_visible_in_tree():
		_show_outfit()


func _offer() -> void:
	pass


func _show_outfit() -> void:
	pass


func _on_pointed(tile: OptionTile) -> void:
	pointed.emit(tile.about)
