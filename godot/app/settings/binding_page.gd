class_name BindingPage
extends VBoxContainer
## A row for each action of one game at a time, on the keys and mouse or on a pad.

signal told(text: String)
signal scheme_picked(id: String)

const ROW: PackedScene = preload("res://godot/app/settings/binding_row.tscn")
## Translated.
const OUTCOMES: Dictionary[Bindings.Outcome, String] = {
	Bindings.Outcome.DONE: "{action} is now {control}.",
	Bindings.Outcome.SWAPPED: "{control} was {other}, so the two have swapped.",
	Bindings.Outcome.TAKEN: "{control} is now {action}, and no longer {other}.",
	Bindings.Outcome.FIXED: "{other} keeps {control}, so that it can always be found.",
	Bindings.Outcome.NEEDED: "{other} would have no control left. Give it another first.",
	Bindings.Outcome.STEERS: "{control} is needed to steer round the board.",
}

@export var is_for_pad: bool = false

var _scheme: Dictionary = Schemes.NIGHT

@onready var _listener: Listener = %Listener
@onready var _games: OptionRow = $Games


func _ready() -> void:
	for id: String in Schemes.titles():
		_games.add(id, tr(Schemes.titles()[id]), "")
	_games.picked.connect(scheme_picked.emit)
	for action: StringName in Schemes.all_actions():
		var row: BindingRow = ROW.instantiate()
		row.name = action.to_pascal_case()
		row.action = action
		row.is_for_pad = is_for_pad
		row.change_wanted.connect(_change.bind(action))
		row.clearing_wanted.connect(_clear.bind(action))
		add_child(row)


## Shows the actions of one of `Schemes.titles`.
func show_scheme(id: String) -> void:
	_scheme = Schemes.by_id(id)
	_games.mark([id])
	for row: Node in get_children():
		if row is BindingRow:
			(row as BindingRow).visible = (row as BindingRow).action in _scheme


func reset() -> void:
	Bindings.reset(Settings, _scheme, is_for_pad)


func _change(slot: int, action: StringName) -> void:
	if Bindings.is_fixed(action, slot, is_for_pad):
		_tell(Bindings.Outcome.FIXED, action, action, Bindings.controls(action, is_for_pad)[slot])
		return
	var control: InputEvent = await _listener.ask(action, is_for_pad)
	if control:
		var holder: StringName = Bindings.holder_of(control, _scheme)
		var outcome: Bindings.Outcome = Bindings.bind(Settings, action, slot, control)
		_tell(outcome, action, holder, control)


func _clear(slot: int, action: StringName) -> void:
	var outcome: Bindings.Outcome = Bindings.clear(Settings, action, slot, is_for_pad)
	if outcome != Bindings.Outcome.DONE:
		_tell(outcome, action, action, Bindings.controls(action, is_for_pad)[slot])


func _tell(
	outcome: Bindings.Outcome, action: StringName, other: StringName, control: InputEvent
) -> void:
	var names: Dictionary[String, String] = {
		"action": tr(Schemes.title_of(action)),
		"other": tr(Schemes.title_of(other)),
		"control": Prompts.name_of_control(control),
	}
	told.emit(tr(OUTCOMES[outcome]).format(names))
