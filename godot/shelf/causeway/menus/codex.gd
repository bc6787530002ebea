class_name CausewayCodex
extends CausewayScreen
## Whom and what the player has met, and the gifts that this has earned.

const GIFT: PackedScene = preload("res://godot/shelf/causeway/menus/gift.tscn")
## What stands in for the name of an entry that has not been met, and how to meet it.
## Translated.
const UNMET: Dictionary[int, Array] = {
	CausewayPageInfo.BOSS:
	["A foe unfaced", "Something great bars every fifth floor, and one more the very top."],
	CausewayPageInfo.WANDERER:
	["A stranger", "Wanderers ride down on the falling stone. Walk up and talk."],
	CausewayPageInfo.STORYTELLER:
	["A voice unheard", "Someone is waiting by the waystation's fire."],
	CausewayPageInfo.BIOME:
	["A place untrodden", "The stairs lead there, if you take enough of them."],
	CausewayPageInfo.PATRON:
	["A pact unmade", "An envoy comes to the waystation, but only for a Druid."],
}
const UNMET_SHADE: Color = Color(0.07, 0.14, 0.16)
const UNEARNED: Color = Color(1.0, 1.0, 1.0, 0.6)

var _pages: Dictionary[String, CausewayPageInfo] = {}

@onready var _rows: Dictionary[int, OptionRow] = {
	CausewayPageInfo.BOSS: %Foes,
	CausewayPageInfo.WANDERER: %Folk,
	CausewayPageInfo.STORYTELLER: %Powers,
	CausewayPageInfo.BIOME: %Powers,
	CausewayPageInfo.PATRON: %Powers
}
@onready var _portrait: StripPicture = %Portrait
@onready var _name: Label = %Name
@onready var _epithet: Label = %Epithet
@onready var _lore: Label = %Lore


func _ready() -> void:
	(%Back as Button).pressed.connect(go_back)
	var codex: CausewayCodexInfo = annals.codex()
	var tiles: Array = codex.pages.map(_add_tile)
	for row: OptionRow in [%Foes, %Folk, %Powers]:
		row.pointed.connect(func(tile: OptionTile) -> void: _open_page(tile.id))
		row.picked.connect(_open_page)
	_show_gifts(codex)
	var first_met: int = codex.pages.find_custom(
		func(page: CausewayPageInfo) -> bool: return page.is_met
	)
	(tiles[maxi(first_met, 0)] as Control).grab_focus()


func _add_tile(page: CausewayPageInfo) -> OptionTile:
	_pages[page.id] = page
	var tile: OptionTile = _rows[page.kind].add(page.id, "", "")
	tile.accessibility_name = _name_of(page)
	if page.is_met:
		tile.icon = CausewayArt.frame("portrait_" + page.id)
	else:
		tile.text = "?"
	return tile


func _open_page(id: String) -> void:
	var page: CausewayPageInfo = _pages[id]
	for row: OptionRow in _rows.values():
		row.mark([id])
	_portrait.sprite = "portrait_" + id
	_portrait.self_modulate = Color.WHITE if page.is_met else UNMET_SHADE
	_name.text = _name_of(page)
	_epithet.text = page.title
	_lore.text = page.text if page.is_met else tr(UNMET[page.kind][1])
	(%Reader as ScrollContainer).scroll_vertical = 0


func _name_of(page: CausewayPageInfo) -> String:
	return page.name if page.is_met else tr(UNMET[page.kind][0])


func _show_gifts(codex: CausewayCodexInfo) -> void:
	var counts: Dictionary = {"met": codex.met, "all": codex.pages.size(), "percent": codex.percent}
	(%Tally as Label).text = tr("{met} of {all}, {percent}%").format(counts)
	for gift: CausewayGiftInfo in codex.gifts:
		var line: Control = GIFT.instantiate()
		(line.get_node(^"Star") as CanvasItem).visible = gift.is_earned
		(line.get_node(^"NoStar") as CanvasItem).visible = not gift.is_earned
		(line.get_node(^"Text") as Label).text = "%d%%: %s" % [gift.percent, gift.text]
		line.modulate = Color.WHITE if gift.is_earned else UNEARNED
		%Gifts.add_child(line)
