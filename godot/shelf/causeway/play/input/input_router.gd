class_name CausewayInputRouter
extends Node
## Sends each press to whatever should have it: a card, the inspecting cursor or the run.

## The keys for stepping steer the cards too.
const STEERING: Dictionary[StringName, StringName] = {
	&"causeway_up": &"ui_up",
	&"causeway_down": &"ui_down",
	&"causeway_left": &"ui_left",
	&"causeway_right": &"ui_right",
}

## Whether steps move the cursor, and time stands still.
var is_inspecting: bool = false:
	set(value):
		is_inspecting = value
		_view.signs.is_cursor_steered = value

@onready var _screen: CausewayPlay = owner
@onready var _buttons: CausewayButtons = %Buttons
@onready var _touch: CausewayTouch = %Touch
@onready var _layout: CausewayLayout = %Layout
@onready var _hud: CausewayHud = %Hud
@onready var _view: CausewayBoardView = %View
@onready var _table: CausewayMatchTable = %Table
@onready var _lesson: CausewayLessonPanel = %Lesson
@onready var _dialog: CausewayDialogCard = %Dialog
@onready var _pause: CausewayPauseCard = %Pause
@onready var _sheet: CausewaySheetCard = %Sheet


func _ready() -> void:
	_buttons.acted.connect(_on_acted)
	_view.hovered.connect(_inspect)
	_touch.tapped.connect(_on_tapped)
	Settings.prompts_changed.connect(_rename_controls)


func _unhandled_input(event: InputEvent) -> void:
	if _screen.is_visible_in_tree() and not _screen.run.panic() and _hear(event):
		get_viewport().set_input_as_handled()


## Shows the touch controls, and gives the focus, as the run and its cards now need.
func follow(run: CausewayRun) -> void:
	var is_live: bool = _screen.is_visible_in_tree() and not has_card() and not run.is_over()
	_touch.visible = (
		_layout.wants_touch() and not (has_card() or _table.visible or run.is_watched())
	)
	_touch.is_listening = is_live and not _table.visible
	_touch.show_run(run)
	if not is_live:
		_buttons.let_go()
	_table.board.mouse_filter = (
		Control.MOUSE_FILTER_STOP if is_live else Control.MOUSE_FILTER_IGNORE
	)
	_table.board.focus_mode = Control.FOCUS_ALL if is_live else Control.FOCUS_NONE
	if is_live and _table.visible and not run.is_watched():
		_table.board.grab_focus()


## Nothing that is held repeats, and nothing is being inspected.
func let_go() -> void:
	_buttons.let_go()
	is_inspecting = false
	_hud.asked_about = Board.NOWHERE


func has_card() -> bool:
	return _pause.visible or _sheet.visible or (_dialog.visible and not _screen.run.is_watched())


func _hear(event: InputEvent) -> bool:
	if event.is_action_pressed(&"ui_cancel") and _back_out():
		return true
	if _dialog.visible and not _screen.run.is_watched() and _dialog.hear(event):
		return true
	if _hear_switch(event):
		return true
	if has_card() or (_table.visible and not _screen.run.is_watched()):
		_steer(event)
		return false
	return _hear_aside(event) or _buttons.hear(event)


func _back_out() -> bool:
	if _pause.visible or _sheet.visible:
		_pause.hide()
		_sheet.hide()
	elif is_inspecting:
		_toggle_inspecting()
	else:
		return _table.visible and _table.put_down()
	return true


## The controls that work whatever is showing.
func _hear_switch(event: InputEvent) -> bool:
	if event.is_action_pressed(&"causeway_mute"):
		Settings.toggle_mute()
		Notices.reply(tr("Sound is on.") if Settings.master_volume else tr("Sound is muted."))
	elif event.is_action_pressed(&"causeway_pause"):
		(_pause.hide if _pause.visible else _screen.pause).call()
	elif event.is_action_pressed(&"causeway_sheet"):
		(_sheet.hide if _sheet.visible else _screen.open_sheet).call()
	else:
		return false
	return true


## The controls that work during play, and pass no turn.
func _hear_aside(event: InputEvent) -> bool:
	var is_confirm: bool = (
		event.is_action_pressed(&"ui_accept") or event.is_action_pressed(&"causeway_wait")
	)
	if event.is_action_pressed(&"causeway_inspect"):
		_toggle_inspecting()
	elif event.is_action_pressed(&"causeway_skip") and _lesson.visible:
		_screen.act("skip")
	elif is_confirm and _lesson.awaits_confirm():
		_screen.act("confirm")
	else:
		return false
	return true


func _steer(event: InputEvent) -> void:
	for action: StringName in STEERING:
		var is_its_own: bool = event.is_action(action) and not event.is_action(STEERING[action])
		if event is InputEventKey and is_its_own:
			Actions.send(STEERING[action], event.is_pressed())


func _rename_controls() -> void:
	# Its screen may have been taken away, and not yet freed.
	if is_inside_tree():
		_screen.refresh()


func _on_acted(action: String, is_repeat: bool) -> void:
	if is_inspecting and action in CausewayButtons.STEPS:
		var cell: Vector2i = _hud.asked_about + CausewayButtons.STEPS[action]
		if _view.holds(cell):
			_inspect(cell)
			Interface.play(&"move")
	elif not _screen.run.is_over():
		is_inspecting = false
		_hud.asked_about = Board.NOWHERE
		_screen.act(action, is_repeat)


func _toggle_inspecting() -> void:
	is_inspecting = not is_inspecting
	_inspect(_screen.run.hero().cell if is_inspecting else Board.NOWHERE)


func _on_tapped(point: Vector2) -> void:
	var cell: Vector2i = _view.cell_at(point)
	_inspect(Board.NOWHERE if cell == _hud.asked_about else cell)


func _inspect(cell: Vector2i) -> void:
	if cell != _hud.asked_about and (cell != Board.NOWHERE or not is_inspecting):
		_hud.asked_about = cell
		_hud.show_inspection(_screen.run)
