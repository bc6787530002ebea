class_name PlayerInput
extends Node
## Turns keys, mouse, pad and touch into one frame's controls.

## The cursor points at something this many metres off the ground, as letters fly.
const AIM_HEIGHT: float = 2.0
## At full aim assist, a throw finds an animal this many degrees off.
const WIDEST_ASSIST: float = 35.0
## A blink from standing goes along her aim, so no help turns that until the rules have the press.
const SECONDS_FOR_A_BLINK: float = 0.25
const BUTTONS: Dictionary[StringName, int] = {
	&"throw": Seat.THROW,
	&"blink": Seat.BLINK,
	&"rise": Seat.RISE,
	&"sigil": Seat.SIGIL,
	&"cycle": Seat.CYCLE,
	&"spell": Seat.SPELL,
}

@export var world: World

## Only its events reach this node.
var controller: Controller = Controller.new()
## While it is set, she asks that nothing attack her.
var wants_a_truce: bool = false

var _pressed: int = 0
## A trigger or a stick reports every movement, and only the first is a press.
var _held: int = 0
var _wants_a_ping: bool = false
var _cursor: Vector2 = Vector2.ZERO
var _is_cursor_aiming: bool = true
var _stick_aim: Vector2 = Vector2.DOWN
var _seconds_unassisted: float = 0.0


func _ready() -> void:
	Input.joy_connection_changed.connect(release_everything.unbind(2))


func _input(event: InputEvent) -> void:
	if Device.is_made_from_touch(event):
		return
	if event is InputEventMouse:
		_cursor = (event as InputEventMouse).position
		_is_cursor_aiming = true
	for action: StringName in BUTTONS:
		if event.is_action_released(action):
			_held &= ~BUTTONS[action]


func _unhandled_input(event: InputEvent) -> void:
	if Device.is_made_from_touch(event):
		return
	_wants_a_ping = _wants_a_ping or event.is_action_pressed(&"ping")
	for action: StringName in BUTTONS:
		var is_repeat: bool = event is InputEventJoypadMotion and _held & BUTTONS[action] != 0
		if event.is_action_pressed(action) and not is_repeat:
			_pressed |= BUTTONS[action]
			_held |= BUTTONS[action]


func _notification(what: int) -> void:
	if what == NOTIFICATION_WM_WINDOW_FOCUS_OUT or what == NOTIFICATION_APPLICATION_PAUSED:
		release_everything()


## Tells the seat what she holds now. Help comes first, so the night records what it played.
func steer(seat: Seat, seconds: float) -> void:
	var way: Vector2 = _aim(seat.place())
	if _wants_a_ping:
		_wants_a_ping = false
		seat.ping(_aimed_place(seat, way))
	var buttons: int = _pressed | _held & Seat.THROW
	_pressed = 0
	_seconds_unassisted -= seconds
	if buttons & Seat.BLINK:
		_seconds_unassisted = SECONDS_FOR_A_BLINK
	var helped: Vector2 = _helped_aim(seat, way, buttons & Seat.THROW != 0)
	if helped != Vector2.ZERO:
		way = helped
		buttons |= Seat.THROW
	# The world moves to the beat that she hears, so the window is round the ring's closing.
	if buttons & Seat.SPELL and seat.is_on_the_drop(world.beat_lag):
		buttons |= Seat.ON_THE_DROP
	if wants_a_truce:
		buttons |= Seat.TRUCE
	seat.hold(Sticks.fly(controller), way, buttons)


## Has her hold nothing while the night goes on without her.
func rest(seat: Seat) -> void:
	let_go()
	seat.hold(Vector2.ZERO, _stick_aim, 0)


## Forgets presses made while the night stands still.
func let_go() -> void:
	_wants_a_ping = false
	_pressed = 0
	_held = 0


## For when releases may never be heard: the window has lost the focus, or a pad has gone.
func release_everything() -> void:
	let_go()
	for action: StringName in Schemes.NIGHT:
		Input.action_release(action)


func _aim(from: Vector2) -> Vector2:
	var tilt: Vector2 = Sticks.aim(controller)
	if tilt != Vector2.ZERO:
		_is_cursor_aiming = false
		# A stick points on the screen, where north and south are foreshortened.
		var middle: Vector2 = world.size / 2.0
		_stick_aim = world.place_at(middle + tilt * 60.0, 0.0) - world.place_at(middle, 0.0)
	elif _has_a_cursor():
		return world.place_at(_cursor, AIM_HEIGHT) - from
	elif Sticks.fly(controller) != Vector2.ZERO:
		_stick_aim = Sticks.fly(controller)
	return _stick_aim


func _has_a_cursor() -> bool:
	return controller.kind == Device.Kind.KEYS and _is_cursor_aiming


## The ground under the cursor, or some way along a stick's aim. With neither, it is her own place.
func _aimed_place(seat: Seat, way: Vector2) -> Vector2:
	if _has_a_cursor():
		return world.place_at(_cursor, 0.0)
	return seat.place_toward(way if Sticks.aim(controller) else Vector2.ZERO)


## Where the settings would have her throw; zero for no change.
func _helped_aim(seat: Seat, way: Vector2, is_throwing: bool) -> Vector2:
	if _seconds_unassisted > 0.0:
		return Vector2.ZERO
	if is_throwing:
		return seat.aim_near(way, WIDEST_ASSIST * Settings.aim_assist)
	return seat.aim_at_nearest() if Settings.auto_throw else Vector2.ZERO
