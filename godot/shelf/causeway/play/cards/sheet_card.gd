class_name CausewaySheetCard
extends CausewayCard
## The character sheet: derived stats, and all that the hero holds or is bound by.

const SCROLL_SPEED: float = 360.0

@onready var _close: Button = %Close


func _ready() -> void:
	super()
	_close.pressed.connect(hide)


## Up and down scroll it, wherever the focus is.
func _process(delta: float) -> void:
	if is_visible_in_tree():
		var lean: float = Input.get_axis(&"ui_up", &"ui_down")
		_scroll.scroll_vertical += roundi(lean * SCROLL_SPEED * delta)


func open(run: CausewayRun) -> void:
	var sheet: CausewaySheetInfo = run.sheet()
	(%Class as CausewayEntry).show_card(sheet.class_card)
	_list(%Stats, sheet.stats)
	_list(%Spells, sheet.spells)
	_list(%Boons, sheet.boons)
	_list(%Brands, sheet.brands)
	_list(%Bonds, sheet.bonds)
	_list(%Badges, sheet.badges)
	_appear()
	_close.grab_focus()


func wanted_height() -> float:
	return INF


## An empty list takes its heading with it.
func _list(list: CausewayCardList, cards: Array[CausewayCardInfo]) -> void:
	list.show_cards(cards)
	(list.get_parent() as Control).visible = list.visible
