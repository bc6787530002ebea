class_name CausewayButtons
extends Node
## Turns presses into the rules' actions, and repeats those that are held.

## `action` is an input action's name less its `causeway_`.
signal acted(action: String, is_repeat: bool)

const PREFIX: String = "causeway_"
const SECONDS_BEFORE_REPEAT: float = 0.2
const SECONDS_BETWEEN_REPEATS: float = 0.12
const STEPS: Dictionary[String, Vector2i] = {
	"up": Vector2i.UP, "down": Vector2i.DOWN, "left": Vector2i.LEFT, "right": Vector2i.RIGHT
}
## What the rules are given for each action. The last two have no input action of their own.
const INPUTS: Dictionary[String, int] = {
	"up": CausewayRun.INPUT_UP,
	"down": CausewayRun.INPUT_DOWN,
	"left": CausewayRun.INPUT_LEFT,
	"right": CausewayRun.INPUT_RIGHT,
	"wait": CausewayRun.INPUT_WAIT,
	"ability": CausewayRun.INPUT_CAST,
	"next_spell": CausewayRun.INPUT_NEXT_SPELL,
	"nudge_left": CausewayRun.INPUT_NUDGE_LEFT,
	"nudge_right": CausewayRun.INPUT_NUDGE_RIGHT,
	"rotate": CausewayRun.INPUT_ROTATE,
	"soft_drop": CausewayRun.INPUT_SOFT_DROP,
	"hard_drop": CausewayRun.INPUT_HARD_DROP,
	"hold": CausewayRun.INPUT_HOLD,
	"skip": CausewayRun.INPUT_SKIP_TUTORIAL,
	"confirm": CausewayRun.INPUT_CONFIRM,
	"concede": CausewayRun.INPUT_CONCEDE,
}
const REPEATING: Array[String] = [
	"wait", "next_spell", "nudge_left", "nudge_right", "rotate", "soft_drop", "hold"
]
const SINGLE: Array[String] = ["hard_drop", "ability"]

## The seconds until each held action repeats, in the order of their presses.
var _held: Dictionary[String, float] = {}
## The action that each leaning stick or squeezed trigger has pressed. They report every tremor,
## and a stick that leans a little askew must not press a second.
var _tilted: Dictionary[int, String] = {}


## Only the last step to be pressed repeats.
func _process(delta: float) -> void:
	var steps: Array = _held.keys().filter(func(action: String) -> bool: return action in STEPS)
	for action: String in _held.keys():
		if not Input.is_action_pressed(PREFIX + action):
			_held.erase(action)
		elif action in _held and (action in REPEATING or action == steps.back()):
			_count_down(action, delta)


func _input(event: InputEvent) -> void:
	for stick: int in _tilted.keys():
		if event.is_action_released(PREFIX + _tilted[stick]):
			_tilted.erase(stick)


## True if the event was one of its presses.
func hear(event: InputEvent) -> bool:
	for action: String in STEPS.keys() + REPEATING + SINGLE:
		if event.is_action_pressed(PREFIX + action):
			if not event is InputEventJoypadMotion or _is_fresh_tilt(event, action):
				_press(action)
			return true
	return false


## Nothing repeats until it is pressed again.
func let_go() -> void:
	_held.clear()


func _is_fresh_tilt(tilt: InputEventJoypadMotion, action: String) -> bool:
	var stick: int = tilt.axis if tilt.axis >= JOY_AXIS_TRIGGER_LEFT else tilt.axis & ~1
	if stick in _tilted:
		return false
	_tilted[stick] = action
	return true


func _press(action: String) -> void:
	_held.erase(action)
	if not action in SINGLE:
		_held[action] = SECONDS_BEFORE_REPEAT
	acted.emit(action, false)


func _count_down(action: String, seconds: float) -> void:
	_held[action] -= seconds
	if _held[action] <= 0.0:
		_held[action] = maxf(_held[action] + SECONDS_BETWEEN_REPEATS, 0.0)
		acted.emit(action, true)
