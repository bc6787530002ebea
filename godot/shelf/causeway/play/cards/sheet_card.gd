class_name CausewaySheetCard
extends CausewayCard
## The character sheet: derived stats, and all that the hero holds or is bound by.

## The sheet's lists. Each has a node of its name, under a heading.
const LISTS: Array[String] = ["stats", "spells", "boons", "brands", "bonds", "badges"]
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
	var sheet: Dictionary = run.sheet()
	var is_news: Callable = func(badge: Dictionary) -> bool: return not badge in sheet["bonds"]
	sheet["badges"] = run.badges().filter(is_news)
	(%Class as CausewayEntry).show_card(sheet["class"])
	for key: String in LISTS:
		var list: CausewayCardList = get_node("%" + key.capitalize())
		list.show_cards(sheet[key])
		(list.get_parent() as Control).visible = list.visible
	_appear()
	_close.grab_focus()


func wanted_height() -> float:
	return INF
