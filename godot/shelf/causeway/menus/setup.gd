class_name CausewaySetup
extends CausewayScreen
## The choice of a hero, a difficulty and a heat.

enum Kind { RUN, DAILY, TUTORIAL }

## Translated.
const HEADINGS: Dictionary[Kind, String] = {
	Kind.RUN: "Who takes the road?",
	Kind.DAILY: "The daily run",
	Kind.TUTORIAL: "A lesson, then a run",
}

## Set before the screen enters the tree.
var kind: Kind = Kind.RUN

## What has been picked so far.
var class_id: String
var difficulty: String
var heat: int

@onready var _heroes: OptionRow = %Heroes
@onready var _difficulties: OptionRow = %Difficulties
@onready var _heats: OptionRow = %Heats
@onready var _about: Label = %About
@onready var _notes: Label = %Notes
@onready var _start: Button = %Start


static func arguments(its_kind: Kind) -> Callable:
	return func(screen: CausewaySetup) -> void: screen.kind = its_kind


func _ready() -> void:
	(%Heading as Label).text = HEADINGS[kind]
	_offer_heroes()
	_offer_terms()
	_heroes.picked.connect(_pick_hero)
	_difficulties.picked.connect(_pick_difficulty)
	_heats.picked.connect(_pick_heat)
	for row: OptionRow in [_heroes, _difficulties, _heats]:
		row.pointed.connect(func(tile: OptionTile) -> void: _about.text = tile.about)
	var last: CausewayPlanInfo = annals.plan()
	_pick_hero(last.class_id)
	_pick_difficulty(last.difficulty)
	_pick_heat(str(last.heat))
	_notes.text = " ".join(_what_to_know())
	_notes.visible = not _notes.text.is_empty()
	(%Back as Button).pressed.connect(go_back)
	_start.pressed.connect(_set_out)
	_start.focus_entered.connect(_describe_hero)
	_start.grab_focus()


func _offer_heroes() -> void:
	for hero: CausewayCardInfo in annals.classes():
		var tile: OptionTile = _heroes.add(hero.id, hero.name, hero.text)
		tile.icon = CausewayArt.frame("portrait_" + hero.id, 0)
		tile.icon_alignment = HORIZONTAL_ALIGNMENT_CENTER
		tile.vertical_icon_alignment = VERTICAL_ALIGNMENT_TOP


func _offer_terms() -> void:
	var hottest: int = annals.records().hottest
	for card: CausewayCardInfo in annals.difficulties():
		_difficulties.add(card.id, card.name, card.text)
	_heats.add("0", "0", tr("No heat. Each heat adds to all those below it."))
	for card: CausewayCardInfo in annals.heats():
		var rung: int = card.count
		var tile: OptionTile = _heats.add(str(rung), str(rung), "%s: %s" % [card.name, card.text])
		tile.lock(tr("win at heat %d") % (rung - 1) if rung > hottest else "")
	(%Terms as Control).visible = kind != Kind.DAILY
	for part: Control in [%HeatTitle, %Heats]:
		part.visible = hottest > 0


func _what_to_know() -> PackedStringArray:
	var notes: PackedStringArray = []
	if kind == Kind.DAILY:
		var words: String = tr("{date}: the same stones for all, and one attempt.")
		notes.append(words.format({"date": annals.daily().date}))
	if not annals.provisions().is_empty():
		notes.append(tr("You bring: %s.") % ", ".join(annals.provisions()))
	return notes


func _pick_hero(id: String) -> void:
	class_id = id
	_heroes.mark([id])


func _pick_difficulty(id: String) -> void:
	difficulty = id
	_difficulties.mark([id])


func _pick_heat(id: String) -> void:
	heat = id.to_int()
	_heats.mark([id])


func _describe_hero() -> void:
	_about.text = (_heroes.get_node(NodePath(class_id)) as OptionTile).about


func _set_out() -> void:
	if kind == Kind.DAILY:
		await _begin_daily()
	elif await may_replace(CausewayAnnals.SLOT_RUN):
		play(
			annals.begin(class_id, difficulty, heat, game.nights.link.seed(), kind == Kind.TUTORIAL)
		)


func _begin_daily() -> void:
	if not annals.daily().is_open:
		Notices.reply(tr("Today's one attempt has been begun."))
	elif await may_replace(CausewayAnnals.SLOT_DAILY):
		play(annals.begin_daily(class_id))
