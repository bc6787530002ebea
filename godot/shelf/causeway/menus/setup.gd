class_name CausewaySetup
extends CausewayScreen
## The choice of a hero, a difficulty and a heat.

enum Kind { RUN, DAILY, TUTORIAL }

const HEADINGS: Dictionary[Kind, String] = {
	Kind.RUN: "Who takes the road?",
	Kind.DAILY: "The daily run",
	Kind.TUTORIAL: "A lesson, then a run",
}

## Set before the screen enters the tree.
var kind: Kind = Kind.RUN

var _plan: Dictionary

@onready var _rows: Dictionary[String, OptionRow] = {
	"class": %Heroes, "difficulty": %Difficulties, "heat": %Heats
}
@onready var _about: Label = %About
@onready var _notes: Label = %Notes
@onready var _start: Button = %Start


static func arguments(its_kind: Kind) -> Callable:
	return func(screen: CausewaySetup) -> void: screen.kind = its_kind


func _ready() -> void:
	_plan = annals.plan()
	(%Heading as Label).text = HEADINGS[kind]
	_offer(annals.offers())
	for key: String in _rows:
		_rows[key].picked.connect(_pick.bind(key))
		_rows[key].pointed.connect(func(tile: OptionTile) -> void: _about.text = tile.about)
		_rows[key].mark([_plan[key]])
	_notes.text = " ".join(_what_to_know())
	_notes.visible = not _notes.text.is_empty()
	(%Back as Button).pressed.connect(go_back)
	_start.pressed.connect(_set_out)
	_start.focus_entered.connect(_describe_hero)
	_start.grab_focus()


func pose() -> void:
	borrow_annals()
	game.cut_to(screen_name)


func facts() -> Dictionary:
	return {"plan": _plan, "notes": _notes.text}


func _offer(offers: Dictionary) -> void:
	for hero: Dictionary in offers["class"]:
		var tile: OptionTile = _rows["class"].add(hero["id"], hero["name"], hero["text"])
		tile.icon = CausewayArt.frame("portrait_" + hero["id"], 0)
		tile.icon_alignment = HORIZONTAL_ALIGNMENT_CENTER
		tile.vertical_icon_alignment = VERTICAL_ALIGNMENT_TOP
	for difficulty: Dictionary in offers["difficulty"]:
		_rows["difficulty"].add(difficulty["id"], difficulty["name"], difficulty["text"])
	_rows["heat"].add("0", "0", tr("No heat. Each heat adds to all those below it."))
	for heat: int in range(1, offers["heat"].size() + 1):
		var about: String = "{name}: {text}".format(offers["heat"][heat - 1])
		var tile: OptionTile = _rows["heat"].add(str(heat), str(heat), about)
		tile.lock(tr("win at heat %d") % (heat - 1) if heat > offers["hottest"] else "")
	(%Terms as Control).visible = kind != Kind.DAILY
	for part: Control in [%HeatTitle, %Heats]:
		part.visible = offers["hottest"] > 0


func _what_to_know() -> PackedStringArray:
	var notes: PackedStringArray = []
	if kind == Kind.DAILY:
		notes.append(tr("{date}: the same stones for all, and one attempt.").format(annals.daily()))
	if not annals.provisions().is_empty():
		notes.append(tr("You bring: %s.") % ", ".join(annals.provisions()))
	return notes


func _pick(id: String, key: String) -> void:
	_plan[key] = id
	_rows[key].mark([id])


func _describe_hero() -> void:
	_about.text = (_rows["class"].get_node(NodePath(_plan["class"])) as OptionTile).about


func _set_out() -> void:
	if kind == Kind.DAILY:
		await _begin_daily()
	elif await may_replace("run"):
		play(annals.begin(_plan, game.nights.link.seed(), kind == Kind.TUTORIAL))


func _begin_daily() -> void:
	if not annals.daily()["is_open"]:
		Notices.tell(tr("Today's one attempt has been begun."))
	elif await may_replace("daily"):
		play(annals.begin_daily(_plan))
