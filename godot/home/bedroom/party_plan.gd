class_name PartyPlan
extends Control
## The party scroll, unrolled: the spell, the difficulty, the heat and the seed.

signal started

const ICON: String = "res://assets/baked/icons/%s.png"
const ABOUT: Dictionary[String, String] = {
	"speed": "A burst of speed, to reach a stone before the pulse does.",
	"totem": "Plants a totem that heals your animals round it.",
	"bomb": "Throws back and stuns the animals round you.",
	"evolve": "Makes one of your animals grow up at once.",
	"gentle": "Smaller sieges and two longer blinks. It sets no records.",
	"standard": "The night as it is meant to be played.",
	"fierce": "Larger sieges, which hit harder.",
}

## The `spell`, `difficulty` and `heat`.
var choices: Dictionary
## The same without any that a link has made for her. These are what the profile remembers.
var own_choices: Dictionary

@onready var _rows: Dictionary[String, OptionRow] = {
	"spell": %Spell, "difficulty": %Difficulty, "heat": %Heat
}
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
	_offer(game.profile.offers())
	for kind: String in _rows:
		_rows[kind].picked.connect(_choose.bind(kind))
		_rows[kind].pointed.connect(func(tile: OptionTile) -> void: _say(tile.about))
		_rows[kind].mark([choices[kind]])
		for tile: OptionTile in _rows[kind].tiles():
			# A link lends her whatever its night needs.
			if tile.id != choices[kind]:
				tile.lock(game.profile.lock_on("%s/%s" % [kind, tile.id]))


func seed_text() -> String:
	return _seed.text


func summary() -> String:
	var typed: String = _seed.text.strip_edges()
	var island: String = tr("Seed %s") % typed if typed else tr("A new island")
	return "%s\n%s" % [Names.of_choices(choices), island]


func _offer(offers: Dictionary) -> void:
	for spell: String in offers["spell"]:
		_rows["spell"].add(spell, Names.of(spell), tr(ABOUT[spell])).icon = load(ICON % spell)
	for preset: String in offers["difficulty"]:
		_rows["difficulty"].add(preset, Names.of(preset), tr(ABOUT[preset]))
	_rows["heat"].add(
		"0", tr("None"), tr("Each heat makes the night harder, and brings those below it.")
	)
	for heat: Dictionary in offers["heat"]:
		var number: String = str(_rows["heat"].get_child_count())
		_rows["heat"].add(number, number, "%s: %s" % [tr(heat["name"]), tr(heat["text"])])


func _choose(id: String, kind: String) -> void:
	choices[kind] = id
	own_choices[kind] = id
	_rows[kind].mark([id])


func _roll_seed() -> void:
	Interface.play(&"dice")
	_seed.text = str(randi())


func _say(words: String) -> void:
	_about.text = words


func _on_visibility_changed() -> void:
	if is_visible_in_tree():
		_go.grab_focus()
