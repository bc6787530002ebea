class_name Actions
## Input actions that come from no device in particular, as a touch control's or a button's do.

## Fingers zoom a step each time that they part or close by this factor.
const PINCH_STEP: float = 1.35

## How hard a thumb on the glass pushes each action, apart from what any pad adds.
static var leaning: Dictionary[StringName, float] = {}


static func send(action: StringName, is_pressed: bool) -> void:
	var event: InputEventAction = InputEventAction.new()
	event.action = action
	event.pressed = is_pressed
	Input.parse_input_event(event)


## Presses it and lets go.
static func tap(action: StringName) -> void:
	send(action, true)
	send(action, false)


## Holds it that hard; with 0 or less, lets go.
static func lean(action: StringName, strength: float) -> void:
	leaning[action] = maxf(strength, 0.0)
	if strength > 0.0:
		Input.action_press(action, strength)
	else:
		Input.action_release(action)
