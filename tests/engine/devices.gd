class_name Devices
extends Node
## Keys, mouse, fingers and pad, as the real input events that they send.

const KEYS: Dictionary[Key, Vector2] = {
	KEY_W: Vector2.UP, KEY_A: Vector2.LEFT, KEY_S: Vector2.DOWN, KEY_D: Vector2.RIGHT
}

var harness: Harness


func key(code: Key, is_pressed: bool) -> void:
	var event: InputEventKey = InputEventKey.new()
	event.physical_keycode = code
	event.keycode = code
	event.pressed = is_pressed
	Input.parse_input_event(event)


func tap(code: Key) -> void:
	key(code, true)
	key(code, false)
	await harness.frames(2)


func type(text: String) -> void:
	for letter: String in text:
		var event: InputEventKey = InputEventKey.new()
		event.unicode = letter.unicode_at(0)
		event.pressed = true
		harness.send(event)
	await harness.frames(2)


func mouse(button: MouseButton, is_pressed: bool, point: Vector2) -> void:
	var event: InputEventMouseButton = InputEventMouseButton.new()
	event.button_index = button
	event.pressed = is_pressed
	event.position = point
	harness.send(event)


## Clicks at a point in the menus' units. `mouse` and `finger` take the window's pixels.
func click_at(point: Vector2) -> void:
	for is_pressed: bool in [true, false]:
		mouse(MOUSE_BUTTON_LEFT, is_pressed, point * get_window().content_scale_factor)
	await harness.frames(2)


func finger(index: int, is_pressed: bool, point: Vector2) -> void:
	var event: InputEventScreenTouch = InputEventScreenTouch.new()
	event.index = index
	event.pressed = is_pressed
	event.position = point
	harness.send(event)


func slide(index: int, from: Vector2, to: Vector2) -> void:
	var event: InputEventScreenDrag = InputEventScreenDrag.new()
	event.index = index
	event.position = to
	event.relative = to - from
	harness.send(event)
	await harness.frames(2)


func press(button: JoyButton, pad: int = 0) -> void:
	for is_pressed: bool in [true, false]:
		var event: InputEventJoypadButton = InputEventJoypadButton.new()
		event.device = pad
		event.button_index = button
		event.pressed = is_pressed
		harness.send(event)
	await harness.frames(2)


func tilt(axis: JoyAxis, value: float, pad: int = 0) -> void:
	var event: InputEventJoypadMotion = InputEventJoypadMotion.new()
	event.device = pad
	event.axis = axis
	event.axis_value = value
	harness.send(event)
	await harness.frames(2)


## Holds the keys that go that way, for two drawn frames and then `steps` more.
func fly(way: Vector2, steps: int) -> void:
	for code: Key in KEYS:
		key(code, way.normalized().dot(KEYS[code]) > 0.38)
	await harness.frames(2)
	harness.advance(steps)
