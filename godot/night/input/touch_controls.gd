class_name TouchControls
extends Control
## Two sticks and the buttons, for any number of fingers. They press the same actions as keys do.

signal pinched(steps: int)

const LEAST_POINTS: float = 48.0
const LEAST_UNITS: float = 44.0
## Two fingers pinch if they land within this time, before either has moved this far, unless they
## lie as two thumbs do: this share of the width apart, and one below this share of the height.
const PINCH_SECONDS: float = 0.3
const PINCH_SLOP: float = 10.0
const THUMBS_APART: float = 0.4
const THUMBS_BELOW: float = 0.5
const PRESSED: Color = Color(1.6, 1.2, 1.6)
const UNCHARGED: Color = Color(0.45, 0.42, 0.55)
const CHARGING: Color = Color(0.66, 0.5, 1.0)
const CHARGED: Color = Color(1.0, 0.35, 0.8)

## A tap on this cycles the stack.
var stack_shown_in: Control

## What each finger landed on, and where it is now.
var _holding: Dictionary[int, Control] = {}
var _points: Dictionary[int, Vector2] = {}
## The two fingers of a pinch, and how far apart they were at its last step.
var _pinch: Array[int] = []
var _pinch_span: float = 0.0
## Where the last finger landed, and how long ago.
var _landing: Vector2
var _seconds_since_landing: float = INF
## The share of a drop that she has, and how brightly its button glows.
var _hype: float = 0.0
var _glow: float = 0.0

## Each button is named for its action.
@onready var _buttons: Array[Node] = find_children("*", "PanelContainer")
@onready var _sticks: Array[TouchStick] = [%FlyStick, %AimStick]
@onready var _spell_icon: TextureRect = %SpellIcon
@onready var _ping: Control = %Ping


## Of a button, in the menus' units.
static func button_side(window: Window) -> float:
	var units_per_point: float = DisplayServer.screen_get_scale() / window.content_scale_factor
	return maxf(LEAST_POINTS * units_per_point, LEAST_UNITS)


func _ready() -> void:
	visibility_changed.connect(_release_all)
	get_window().size_changed.connect(_size_buttons)
	_size_buttons()


func _process(delta: float) -> void:
	_seconds_since_landing += delta


func _exit_tree() -> void:
	_release_all()


func _draw() -> void:
	var button: Rect2 = (_spell_icon.get_parent() as Control).get_global_rect()
	var centre: Vector2 = button.get_center() - global_position
	var radius: float = button.size.x / 2.0
	draw_circle(centre, radius, Color(CHARGED, _glow))
	var colour: Color = CHARGED if _glow > 0.0 else CHARGING
	draw_arc(centre, radius, -PI / 2.0, TAU * _hype - PI / 2.0, 32, colour, 3.0)


# Unhandled, so that a card in front takes its touches first. The touch that reveals the
# controls must count too, so they listen while hidden.
func _unhandled_input(event: InputEvent) -> void:
	if event is InputEventScreenDrag:
		_drag((event as InputEventScreenDrag).index, (event as InputEventScreenDrag).position)
	elif event is InputEventScreenTouch and event.is_pressed():
		_land((event as InputEventScreenTouch).index, (event as InputEventScreenTouch).position)
	elif event is InputEventScreenTouch:
		_lift((event as InputEventScreenTouch).index)


func show_spell(spell: String) -> void:
	_spell_icon.texture = load("res://assets/baked/icons/%s.png" % spell)


func offer_ping(is_offered: bool) -> void:
	_ping.visible = is_offered


## The spell's button has her hype round its rim, and throbs when it would call a drop.
func show_hype(hype: Hype, beat: float) -> void:
	var is_lit: bool = hype.stage != Hype.CHARGING
	_hype = hype.share
	_glow = lerpf(0.5, 1.0, Throb.on(beat)) if is_lit else 0.0
	queue_redraw()
	_spell_icon.modulate = Color.WHITE if is_lit else UNCHARGED


## Each control that is showing, as x, y, width and height in the window's pixels.
func targets() -> Dictionary:
	var found: Dictionary = {}
	var factor: float = get_window().content_scale_factor
	for target: Control in _offered() + Array(_sticks) if visible else []:
		var area: Rect2 = Rect2(target.global_position * factor, target.size * factor)
		found[target.name.to_snake_case()] = [
			area.position.x, area.position.y, area.size.x, area.size.y
		]
	return found


func _offered() -> Array[Node]:
	return _buttons.filter(func(button: Control) -> bool: return button.visible)


func _land(finger: int, point: Vector2) -> void:
	_points[finger] = point
	for button: Control in _offered():
		if button.get_global_rect().has_point(point):
			_holding[finger] = button
			button.modulate = PRESSED
			Actions.tap(button.name.to_snake_case())
			return
	if stack_shown_in and stack_shown_in.get_global_rect().grow(LEAST_UNITS / 4.0).has_point(point):
		Actions.tap(&"cycle")
	elif _begins_a_pinch(point):
		_pinch = [_holding.keys()[0], finger]
		_pinch_span = _span()
		(_holding[_pinch[0]] as TouchStick).release()
		_holding.clear()
	elif _pinch.is_empty():
		_grip(finger, point)


func _grip(finger: int, point: Vector2) -> void:
	var stick: TouchStick = _sticks[0 if point.x < size.x / 2.0 else 1]
	if not stick.is_gripped():
		_holding[finger] = stick
		_landing = point
		_seconds_since_landing = 0.0
		stick.grip(point)


func _begins_a_pinch(point: Vector2) -> bool:
	if _holding.size() != 1 or not _holding.values()[0] is TouchStick:
		return false
	var first: Vector2 = _points[_holding.keys()[0]]
	var are_apart: bool = absf(point.x - first.x) > size.x * THUMBS_APART
	var are_thumbs: bool = are_apart and maxf(point.y, first.y) > size.y * THUMBS_BELOW
	var is_fresh: bool = _seconds_since_landing < PINCH_SECONDS
	return is_fresh and first.distance_to(_landing) < PINCH_SLOP and not are_thumbs


func _drag(finger: int, point: Vector2) -> void:
	_points[finger] = point
	var stick: TouchStick = _holding.get(finger) as TouchStick
	if stick:
		stick.drag(point)
	elif finger in _pinch:
		var steps: int = int(log(_span() / _pinch_span) / log(Actions.PINCH_STEP))
		if steps != 0:
			_pinch_span = _span()
			pinched.emit(signi(steps))


func _lift(finger: int) -> void:
	var held: Control = _holding.get(finger)
	if held is TouchStick:
		(held as TouchStick).release()
	elif held:
		held.modulate = Color.WHITE
	_holding.erase(finger)
	_points.erase(finger)
	if finger in _pinch:
		_pinch.clear()


func _span() -> float:
	return maxf(_points[_pinch[0]].distance_to(_points[_pinch[1]]), 1.0)


func _release_all() -> void:
	if not is_visible_in_tree() or is_queued_for_deletion():
		for finger: int in _points.keys():
			_lift(finger)


func _size_buttons() -> void:
	# Its screen may have been taken away, and not yet freed.
	for button: Control in _buttons if is_inside_tree() else []:
		button.custom_minimum_size = Vector2.ONE * button_side(get_window())
