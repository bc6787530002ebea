class_name CausewayCodex
extends CausewayScreen
## Whom and what the player has met, and the gifts that this has earned.

const GIFT: PackedScene = preload("res://godot/shelf/causeway/menus/gift.tscn")
## What stands in for the name of an entry that has not been met, and how to meet it.
const UNMET: Dictionary[String, Array] = {
	"boss": ["A foe unfaced", "Something great bars every fifth floor, and one more the very top."],
	"wanderer": ["A stranger", "Wanderers ride down on the falling stone. Walk up and talk."],
	"storyteller": ["A voice unheard", "Someone is waiting by the waystation's fire."],
	"biome": ["A place untrodden", "The stairs lead there, if you take enough of them."],
	"patron": ["A pact unmade", "An envoy comes to the waystation, but only for a Druid."],
}
const UNMET_SHADE: Color = Color(0.07, 0.14, 0.16)
const UNEARNED: Color = Color(1.0, 1.0, 1.0, 0.6)

var _entries: Dictionary[String, Dictionary] = {}

@onready var _rows: Dictionary[String, OptionRow] = {
	"boss": %Foes, "wanderer": %Folk, "storyteller": %Powers, "biome": %Powers, "patron": %Powers
}
@onready var _portrait: StripPicture = %Portrait
@onready var _name: Label = %Name
@onready var _epithet: Label = %Epithet
@onready var _lore: Label = %Lore


func _ready() -> void:
	(%Back as Button).pressed.connect(go_back)
	var tiles: Array = annals.codex().map(_add_tile)
	for row: OptionRow in [%Foes, %Folk, %Powers]:
		row.pointed.connect(func(tile: OptionTile) -> void: _open_page(tile.id))
		row.picked.connect(_open_page)
	_show_gifts(annals.completion())
	var first_met: int = _entries.values().find_custom(
		func(entry: Dictionary) -> bool: return entry["is_met"]
	)
	(tiles[maxi(first_met, 0)] as Control).grab_focus()


func pose() -> void:
	borrow_annals()
	game.cut_to(screen_name)


func facts() -> Dictionary:
	return {"name": _name.text, "lore": _lore.text}


func _add_tile(entry: Dictionary) -> OptionTile:
	_entries[entry["id"]] = entry
	var tile: OptionTile = _rows[entry["kind"]].add(entry["id"], "", "")
	tile.accessibility_name = entry.get("name", tr(UNMET[entry["kind"]][0]))
	if entry["is_met"]:
		tile.icon = CausewayArt.frame("portrait_" + entry["id"])
	else:
		tile.text = "?"
	return tile


func _open_page(id: String) -> void:
	var entry: Dictionary = _entries[id]
	for row: OptionRow in _rows.values():
		row.mark([id])
	_portrait.sprite = "portrait_" + id
	_portrait.self_modulate = Color.WHITE if entry["is_met"] else UNMET_SHADE
	_name.text = entry.get("name", tr(UNMET[entry["kind"]][0]))
	_epithet.text = entry.get("title", "")
	_lore.text = entry.get("text", tr(UNMET[entry["kind"]][1]))
	(%Reader as ScrollContainer).scroll_vertical = 0


func _show_gifts(completion: Dictionary) -> void:
	(%Tally as Label).text = tr("{met} of {all}, {percent}%").format(completion)
	for gift: Dictionary in annals.gifts():
		var line: Control = GIFT.instantiate()
		var is_earned: bool = completion["percent"] >= gift["percent"]
		(line.get_node(^"Star") as CanvasItem).visible = is_earned
		(line.get_node(^"NoStar") as CanvasItem).visible = not is_earned
		(line.get_node(^"Text") as Label).text = "{percent}%: {text}".format(gift)
		line.modulate = Color.WHITE if is_earned else UNEARNED
		%Gifts.add_child(line)
