class_name GuestCard
extends Control
## A guest's quick choice of spell and outfit, from what the profile has unlocked. It is steered by
## her pad's own events, since the focus is the menus'.

signal chosen(spell: String, outfit_json: String)
signal declined

enum Row { SPELL, OUTFIT, HAT }

const OUTFITS: int = 99
const WAYS: Dictionary[StringName, Vector2i] = {
	&"ui_left": Vector2i.LEFT,
	&"ui_right": Vector2i.RIGHT,
	&"ui_up": Vector2i.UP,
	&"ui_down": Vector2i.DOWN,
}

## What each pad last chose, so that she need not choose again in the next night.
static var _remembered: Dictionary[int, PackedInt32Array] = {}

@export var picked: Color = Color(1.0, 0.6, 0.88)

var _profile: Profile
var _illustrator: Illustrator
var _controller: Controller
var _spells: PackedStringArray
var _hats: PackedStringArray
## The option of each row, and the row that left and right change.
var _options: PackedInt32Array
var _row: int = Row.SPELL
## A stick reports every movement, and only the first is a step.
var _pushed: Dictionary[StringName, bool] = {}
var _has_chosen: bool = false

@onready var _rows: Array[Label] = [%Spell, %Outfit, %Hat]
@onready var _about: Label = %About
@onready var _figure: Figure = %Figure
@onready var _keys: Label = %Keys


func _unhandled_input(event: InputEvent) -> void:
	accept_event()
	if _has_chosen:
		return
	if event.is_action_pressed(&"ui_cancel"):
		declined.emit()
	elif event.is_action_pressed(&"ui_accept") or event.is_action_pressed(&"pause"):
		_choose()
	for action: StringName in WAYS:
		if event.is_action(action):
			if event.is_action_pressed(action) and not _pushed.get(action, false):
				_step(WAYS[action])
			_pushed[action] = event.is_action_pressed(action)


func begin(game: Game, controller: Controller) -> void:
	_profile = game.profile
	_illustrator = Illustrator.of(game.content)
	_controller = controller
	_spells = _unlocked("spell", NightChoices.all_spells())
	_hats = _unlocked("hat", _profile.options_for("hat"))
	var first: PackedInt32Array = [0, controller.pad, controller.pad + 2]
	_options = _remembered.get(controller.pad, first).duplicate()
	_show_choice()


func _unlocked(kind: String, ids: PackedStringArray) -> PackedStringArray:
	return Array(ids).filter(
		func(id: String) -> bool: return _profile.lock_on("%s/%s" % [kind, id]).is_empty()
	)


func _step(way: Vector2i) -> void:
	_row = posmod(_row + way.y, _rows.size())
	_options[_row] += way.x
	Interface.play(&"move")
	_show_choice()


func _choose() -> void:
	_has_chosen = true
	_remembered[_controller.pad] = _options
	_keys.text = tr("On her way...")
	Interface.play(&"press")
	chosen.emit(_picked(Row.SPELL, _spells), _outfit_json())


## A mod may leave a list empty.
func _picked(row: Row, ids: PackedStringArray) -> String:
	return ids[posmod(_options[row], ids.size())] if ids else ""


func _outfit_number() -> int:
	return posmod(_options[Row.OUTFIT], OUTFITS) + 1


func _outfit_json() -> String:
	return _profile.guest_outfit_json(_outfit_number(), _picked(Row.HAT, _hats))


func _show_choice() -> void:
	var spell: String = _picked(Row.SPELL, _spells)
	var words: Array[String] = [
		tr("Spell: %s") % Names.of(spell),
		tr("Outfit %d") % _outfit_number(),
		tr("Hat: %s") % Names.of(_picked(Row.HAT, _hats)),
	]
	for row: int in _rows.size():
		_rows[row].text = "<  %s  >" % words[row] if row == _row else words[row]
		_rows[row].self_modulate = picked if row == _row else Color.WHITE
	_about.text = tr(Spells.ABOUT.get(spell, ""))
	var cutout: Cutout = _illustrator.witch_in(_outfit_json(), "hover")
	if cutout:
		_figure.frames = [cutout]
	var join: String = Prompts.with_control(tr("Join"), &"ui_accept", _controller)
	_keys.text = "%s    %s" % [join, Prompts.with_control(tr("Not now"), &"ui_cancel", _controller)]
