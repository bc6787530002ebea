class_name CausewayTouch
extends Control
## The hero pad, the buttons and swipes over the board, for any number of fingers.
## They press the same actions as keys do.

signal tapped(point: Vector2)

const PRESSED: Color = Color(1.6, 1.3, 1.6)
const SPENT: Color = Color(1.0, 1.0, 1.0, 0.45)

## Swipes and taps begin on this.
@export var board: Control

## Fingers are ignored unless it is set.
var is_listening: bool = false:
	set(value):
		is_listening = value
		if not is_listening:
			_release_all()

## The action that each finger on the pad or a button holds.
var _holding: Dictionary[int, String] = {}
var _swipes: Dictionary[int, CausewaySwipe] = {}
var _pad_finger: int = -1

@onready var pad: CausewayHeroPad = %Pad
## Each is named for its action.
@onready var _buttons: Array[Node] = find_children("*", "PanelContainer")


func _process(delta: float) -> void:
	for swipe: CausewaySwipe in _swipes.values():
		swipe.age(delta)


func _exit_tree() -> void:
	_release_all()


func _input(event: InputEvent) -> void:
	var touch: InputEventScreenTouch = event as InputEventScreenTouch
	if not is_listening:
		return
	if event is InputEventScreenDrag:
		_drag((event as InputEventScreenDrag).index, (event as InputEventScreenDrag).position)
	elif touch and touch.pressed:
		_land(touch.index, touch.position)
	elif touch:
		if touch.index in _swipes and not touch.canceled:
			_swipes[touch.index].lift()
		_release(touch.index)


func show_run(run: CausewayRun) -> void:
	var ability: CausewayAbilityInfo = run.ability()
	(%Emblem as TextureRect).texture = CausewayArt.frame(ability.card.icon)
	(%Cooldown as Label).text = str(ability.ready_in) if ability.ready_in else tr("Ability")
	(%Ability as Control).modulate = Color.WHITE if ability.can_cast else SPENT
	(%NextSpell as Control).modulate = Color.WHITE if ability.known > 1 else Color.TRANSPARENT
	(%Hold as Control).modulate = Color.WHITE if run.can_hold() else SPENT


func _land(finger: int, point: Vector2) -> void:
	if board.get_global_rect().has_point(point):
		_swipes[finger] = CausewaySwipe.new(point)
		_swipes[finger].acted.connect(_tap)
		_swipes[finger].tapped.connect(tapped.emit)
	elif visible and pad.get_global_rect().has_point(point):
		_release(_pad_finger)
		_pad_finger = finger
		_drag(finger, point)
	elif visible:
		for button: Control in _buttons:
			if button.get_global_rect().grow(2.0).has_point(point) and button.modulate.a > 0.0:
				_hold(finger, button.name.to_snake_case())


func _drag(finger: int, point: Vector2) -> void:
	if finger in _swipes:
		_swipes[finger].drag(point)
	elif finger == _pad_finger and pad.step_at(point) != pad.lit:
		pad.lit = pad.step_at(point)
		_hold(finger, pad.lit)


## Lets go of what the finger held, and presses `action` unless that is empty.
func _hold(finger: int, action: String) -> void:
	if finger in _holding:
		Actions.send(CausewayButtons.PREFIX + _holding[finger], false)
		_holding.erase(finger)
	if action:
		_holding[finger] = action
		Actions.send(CausewayButtons.PREFIX + action, true)
	for button: Control in _buttons:
		var is_held: bool = button.name.to_snake_case() in _holding.values()
		button.self_modulate = PRESSED if is_held else Color.WHITE


func _release(finger: int) -> void:
	_hold(finger, "")
	_swipes.erase(finger)
	if finger == _pad_finger:
		_pad_finger = -1
		pad.lit = ""


func _release_all() -> void:
	for finger: int in _holding.keys() + _swipes.keys():
		_release(finger)


func _tap(action: String) -> void:
	for is_pressed: bool in [true, false]:
		Actions.send(CausewayButtons.PREFIX + action, is_pressed)
