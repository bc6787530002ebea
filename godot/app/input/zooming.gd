class_name Zooming
## Which presses zoom: the two actions' controls, and any free key that is marked + or -.

const KEYPAD: Dictionary[Key, int] = {KEY_KP_ADD: 1, KEY_KP_SUBTRACT: -1}
## By what a key types, since each layout has these in a place of its own.
const TYPED: Dictionary[int, int] = {KEY_PLUS: 1, KEY_MINUS: -1}


## 1 to zoom in, -1 to zoom out, or 0.
static func steps_of(event: InputEvent) -> int:
	if event.is_action(&"zoom_in") or event.is_action(&"zoom_out"):
		return int(event.is_action_pressed(&"zoom_in")) - int(event.is_action_pressed(&"zoom_out"))
	var key: InputEventKey = event as InputEventKey
	if key == null or not key.pressed or key.echo or Schemes.NIGHT.keys().any(key.is_action):
		return 0
	return KEYPAD.get(key.physical_keycode, TYPED.get(key.unicode, 0))
