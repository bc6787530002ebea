class_name CausewayDialogCard
extends CausewayCard
## Every offer, event, shop and talk.

signal chosen(choice: int)

## A dialog may open in the middle of a flurry of presses, none of which was meant for it.
const SECONDS_DEAF: float = 0.35

var _dialog: Dictionary = {}
var _seconds_deaf: float = 0.0
var _last_choice: int = -1

@onready var _choices: CausewayCardList = %Choices


func _ready() -> void:
	super()
	_choices.child_entered_tree.connect(_listen_to)


func _process(delta: float) -> void:
	_seconds_deaf = maxf(_seconds_deaf - delta, 0.0)


func _input(event: InputEvent) -> void:
	var is_press: bool = event.is_pressed() and not event is InputEventAction
	var is_pause: bool = event.is_action(&"causeway_pause") and not event.is_action(&"ui_cancel")
	if is_visible_in_tree() and is_deaf() and is_press and not is_pause:
		get_viewport().set_input_as_handled()


## With an empty `dialog`, it hides.
func show_dialog(dialog: Dictionary, gold: int) -> void:
	if dialog.is_empty():
		hide()
	elif not visible or dialog != _dialog:
		var is_same_visit: bool = visible and dialog["title"] == _dialog["title"]
		_seconds_deaf = 0.0 if visible else SECONDS_DEAF
		_dialog = dialog
		_fill(gold)
		_appear()
		point_at(_last_choice if is_same_visit else 0)


func is_deaf() -> bool:
	return _seconds_deaf > 0.0


## Gives the focus to a choice, or else to the first that is allowed.
func point_at(choice: int) -> void:
	var allowed: Array = range(_choices.get_child_count()).filter(_is_allowed)
	(_choices.get_child(choice if choice in allowed else allowed[0]) as Control).grab_focus()


## True if the event made a choice: by its number, or by backing out.
func hear(event: InputEvent) -> bool:
	var key: InputEventKey = event as InputEventKey
	var choice: int = _dialog["cancel"] if event.is_action_pressed(&"ui_cancel") else -1
	if key and key.pressed and not key.echo and key.physical_keycode in range(KEY_1, KEY_9 + 1):
		choice = key.physical_keycode - KEY_1
	if not _is_allowed(choice):
		return false
	Interface.play(&"press")
	_choose(choice)
	return true


func _fill(gold: int) -> void:
	var choices: Array = _dialog["choices"]
	(%Portrait as TextureRect).texture = CausewayArt.frame(_dialog["portrait"])
	(%Portrait as Control).visible = _dialog["portrait"] != ""
	(%Title as Label).text = _dialog["title"]
	(%Text as Label).text = "\n".join(_dialog["text"])
	(%Text as Control).visible = not _dialog["text"].is_empty()
	(%Purse as CausewayChip).show_word(str(gold))
	(%Purse as Control).visible = choices.any(func(each: Dictionary) -> bool: return each["price"])
	_choices.show_cards(choices)


func _is_allowed(choice: int) -> bool:
	var choices: Array = _dialog["choices"]
	return choice >= 0 and choice < choices.size() and choices[choice]["is_allowed"]


func _listen_to(button: Node) -> void:
	(button as Button).pressed.connect(_choose.bind(button.get_index()))


func _choose(choice: int) -> void:
	_last_choice = choice
	chosen.emit(choice)
