class_name PartyPlan
extends Control
## The party scroll, unrolled: the spell, the difficulty, the heat and the seed.

signal started

## Translated.
const ABOUT: Dictionary[String, String] = {
	"gentle": "Easier hearts, smaller sieges and two longer blinks. It sets no records.",
	"standard": "The night as it is meant to be played.",
	"fierce": "Larger sieges, which hit harder.",
}

var choices: NightChoices
## The same without any that a link has made for her. These are what the profile remembers.
var own_choices: NightChoices

@onready var _spells: OptionRow = %Spell
@onready var _difficulties: OptionRow = %Difficulty
@onready var _heats: OptionRow = %Heat
@onready var _seed: LineEdit = %Seed
@onready var _roll: Button = %Roll
@onready var _about: Label = %About
@onready var _go: Button = %Go
@onready var _close: Button = %Close


func _ready() -> void:
	_go.pressed.connect(started.emit)
	_close.pressed.connect(hide)
	_roll.pressed.connect(_roll_seed)
	_seed.text_submitted.connect(_go.grab_focus.unbind(1))
	for control: Control in [_seed, _roll]:
		control.focus_entered.connect(_say.bind(tr(control.accessibility_description)))
	_go.focus_entered.connect(func() -> void: _say(summary()))
	visibility_changed.connect(_on_visibility_changed)


func begin(game: Game) -> void:
	choices = game.profile.choices(game.nights.link)
	own_choices = game.profile.choices(game.nights.link.without_night())
	_seed.text = game.nights.link.seed()
	_offer(game.profile.heats())
	_connect_row(_spells, "spell/", choices.spell(), game.profile)
	_connect_row(_difficulties, "difficulty/", choices.difficulty(), game.profile)
	_connect_row(_heats, "heat/", str(choices.heat()), game.profile)


func seed_text() -> String:
	return _seed.text


func summary() -> String:
	var typed: String = _seed.text.strip_edges()
	var island: String = tr("Seed %s") % typed if typed else tr("A new island")
	return "%s\n%s" % [Names.of_choices(choices), island]


func _offer(heats: Array[HeatOffer]) -> void:
	for spell: String in NightChoices.all_spells():
		_spells.add(spell, Names.of(spell), tr(Spells.ABOUT[spell])).icon = Spells.icon(spell)
	for preset: String in NightChoices.all_difficulties():
		_difficulties.add(preset, Names.of(preset), tr(ABOUT[preset]))
	_heats.add("0", tr("None"), tr("Each heat makes the night harder, and brings those below it."))
	for heat: HeatOffer in heats:
		var number: String = str(_heats.get_child_count())
		_heats.add(number, number, "%s: %s" % [tr(heat.name), tr(heat.text)])


## `kind` begins the names of its items in the profile.
func _connect_row(row: OptionRow, kind: String, chosen: String, profile: Profile) -> void:
	row.picked.connect(_choose.bind(row))
	row.pointed.connect(func(tile: OptionTile) -> void: _say(tile.about))
	row.mark([chosen])
	for tile: OptionTile in row.tiles():
		# A link lends her whatever its night needs.
		if tile.id != chosen:
			tile.lock(profile.lock_on(kind + tile.id))


func _choose(id: String, row: OptionRow) -> void:
	choices = _with(choices, row, id)
	own_choices = _with(own_choices, row, id)
	row.mark([id])


func _with(before: NightChoices, row: OptionRow, id: String) -> NightChoices:
	return NightChoices.made_of(
		id if row == _spells else before.spell(),
		id if row == _difficulties else before.difficulty(),
		int(id) if row == _heats else before.heat()
	)


func _roll_seed() -> void:
	Interface.play(&"dice")
	_seed.text = str(randi())


func _say(words: String) -> void:
	_about.text = words


func _on_visibility_changed() -> void:
	if is_visible_in_tree():
		_go.grab_focus()
