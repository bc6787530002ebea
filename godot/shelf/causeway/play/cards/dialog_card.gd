class_name CausewayDialogCard
extends CausewayCard
## Every offer, event, shop and talk.

signal chosen(choice: int)

## A dialog may open in the middle of a flurry of presses, none of which was meant for it.
const SECONDS_DEAF: float = 0.35

var _dialog: CausewayDialogInfo
var _seconds_deaf: float = 0.0
var _last_choice: int = 0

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


## With no `dialog`, it hides.
func show_dialog(dialog: CausewayDialogInfo, gold: int) -> void:
	if dialog == null:
		hide()
	elif not visible or dialog.serial != _dialog.serial:
		var is_same_visit: bool = visible and dialog.title == _dialog.title
		_seconds_deaf = 0.0 if visible else SECONDS_DEAF
		_dialog = dialog
		_fill(gold)
		_appear()
		_point_at(_last_choice if is_same_visit else 0)
	if dialog:
		for index: int in dialog.choices.size():
			if dialog.choices[index].is_coming:
				_point_at(index)


func is_deaf() -> bool:
	return _seconds_deaf > 0.0


## True if the event made a choice: by its number, or by backing out.
func hear(event: InputEvent) -> bool:
	var key: InputEventKey = event as InputEventKey
	for choice: int in _dialog.choices.size():
		var is_numbered: bool = choice < CausewayChoice.MOST_NUMBERED and key != null
		is_numbered = (
			is_numbered and key.pressed and not key.echo and key.physical_keycode == KEY_1 + choice
		)
		var backs_out: bool = (
			_dialog.choices[choice].backs_out and event.is_action_pressed(&"ui_cancel")
		)
		if (is_numbered or backs_out) and _is_allowed(choice):
			Interface.play(&"press")
			_choose(choice)
			return true
	return false


## Gives the focus to a choice, or else to the first that is allowed.
func _point_at(choice: int) -> void:
	var allowed: Array = range(_choices.get_child_count()).filter(_is_allowed)
	(_choices.get_child(choice if choice in allowed else allowed[0]) as Control).grab_focus()


func _fill(gold: int) -> void:
	var choices: Array = _dialog.choices
	(%Portrait as TextureRect).texture = CausewayArt.frame(_dialog.portrait)
	(%Portrait as Control).visible = _dialog.portrait != ""
	(%Title as Label).text = _dialog.title
	(%Text as Label).text = "\n".join(_dialog.text)
	(%Text as Control).visible = not _dialog.text.is_empty()
	(%Purse as CausewayChip).show_word(str(gold))
	(%Purse as Control).visible = choices.any(
		func(each: CausewayChoiceInfo) -> bool: return each.price > 0
	)
	_choices.show_cards(choices)


func _is_allowed(choice: int) -> bool:
	return _dialog.choices[choice].is_allowed


func _listen_to(button: Node) -> void:
	(button as Button).pressed.connect(_choose.bind(button.get_index()))


func _choose(choice: int) -> void:
	_last_choice = choice
	chosen.emit(choice)
