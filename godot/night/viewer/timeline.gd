class_name Timeline
extends Control
## A night from end to end: its chart, its waves, knockouts and headliners, and the present moment.

signal sought(seconds: float)

const NUDGE_SECONDS: float = 5.0
## A held key or button nudges again after the first of these, and then at the second.
const REPEAT_AFTER: float = 0.35
const REPEAT_EVERY: float = 0.08
const INSET: float = 4.0
## One wave in this many has a longer tick, and its number.
const WAVES_PER_NUMBER: int = 5
const KNOCKOUT_MARK: Texture2D = preload("res://godot/app/theme/icons/knockout.svg")
const HEADLINER_MARK: Texture2D = preload("res://godot/app/theme/icons/star.svg")
const PLAYHEAD: Texture2D = preload("res://godot/app/theme/icons/playhead.svg")

@export var chart_colour: Color = Color(0.42, 0.33, 0.72)
@export var wave_colour: Color = Color(0.95, 0.76, 0.44)
@export var unloaded_colour: Color = Color(0.05, 0.04, 0.09, 0.7)

## The seconds at its two ends.
var span: Vector2 = Vector2(0.0, 1.0)
var now: float = 0.0:
	set(seconds):
		now = seconds
		queue_redraw()
## The second up to which it can be watched.
var loaded: float = 0.0
## If there are any, they are the only seconds that can be watched.
var stops: PackedFloat64Array = []

var _readings: Readings
var _moments: Array[Moment] = []
var _is_dragged: bool = false
var _nudging: float = 0.0
var _until_repeat: float = 0.0


func _process(delta: float) -> void:
	if not has_focus() or Input.get_axis(&"ui_left", &"ui_right") == 0.0:
		_nudging = 0.0
	_until_repeat -= delta
	if _nudging != 0.0 and _until_repeat <= 0.0:
		_nudge(REPEAT_EVERY)


func _gui_input(event: InputEvent) -> void:
	var click: InputEventMouseButton = event as InputEventMouseButton
	if click and click.button_index == MOUSE_BUTTON_LEFT:
		_is_dragged = click.pressed
	if _is_dragged and event is InputEventMouse:
		var along: float = (event as InputEventMouse).position.x
		var share: float = inverse_lerp(INSET, size.x - INSET, along)
		sought.emit(lerpf(span.x, span.y, clampf(share, 0.0, 1.0)))
		accept_event()
	for action: StringName in [&"ui_left", &"ui_right"]:
		if event.is_action_pressed(action, true):
			accept_event()
			if _nudging == 0.0:
				_nudging = -1.0 if action == &"ui_left" else 1.0
				_nudge(REPEAT_AFTER)


func _draw() -> void:
	var whole: Rect2 = Rect2(Vector2.ZERO, size)
	draw_style_box(get_theme_stylebox(&"panel", &"Well"), whole)
	if _readings == null:
		return
	_draw_chart()
	var edge: float = x_of(loaded)
	draw_rect(Rect2(edge, INSET, size.x - INSET - edge, size.y - 2.0 * INSET), unloaded_colour)
	_draw_moments()
	for stop: float in stops:
		draw_rect(Rect2(x_of(stop) - 1.0, INSET, 3.0, size.y - 2.0 * INSET), wave_colour)
	if has_focus():
		draw_style_box(get_theme_stylebox(&"focus", &"Button"), whole)
	draw_rect(Rect2(x_of(now), 0.0, 1.0, size.y), Color.WHITE)
	draw_texture(PLAYHEAD, Vector2(x_of(now) - floorf(PLAYHEAD.get_width() / 2.0), -3.0))


func show_night(night: Night) -> void:
	_readings = night.readings()
	_moments = night.notable_moments()
	queue_redraw()


func x_of(seconds: float) -> float:
	var share: float = (seconds - span.x) / maxf(span.y - span.x, 1.0)
	return roundf(lerpf(INSET, size.x - INSET, clampf(share, 0.0, 1.0)))


func _nudge(wait: float) -> void:
	_until_repeat = wait
	if stops.is_empty():
		sought.emit(now + _nudging * NUDGE_SECONDS)
	else:
		var next: int = stops.bsearch(now) + int(_nudging)
		sought.emit(stops[clampi(next, 0, stops.size() - 1)])


## How many soundsystems played.
func _draw_chart() -> void:
	var seconds: PackedFloat32Array = _readings.seconds
	var playing: PackedFloat32Array = _readings.soundsystems
	var peak: float = (Array(playing) + [1.0]).max()
	var room: float = size.y - 2.0 * INSET - KNOCKOUT_MARK.get_height() - 1.0
	for index: int in seconds.size():
		var left: float = x_of(seconds[index])
		var right: float = x_of(seconds[index + 1] if index + 1 < seconds.size() else span.y)
		var height: float = roundf(playing[index] / peak * room)
		draw_rect(Rect2(left, size.y - INSET - height, right - left, height), chart_colour)


func _draw_moments() -> void:
	for moment: Moment in _moments:
		var x: float = x_of(moment.seconds)
		if moment.seconds < span.x:
			continue
		if moment.what == Moment.WAVE:
			_draw_wave(x, moment.number)
		elif moment.what == Moment.KNOCKOUT:
			_draw_mark(x, KNOCKOUT_MARK)
		elif moment.what == Moment.HEADLINER_WON:
			_draw_mark(x, HEADLINER_MARK)


func _draw_mark(x: float, mark: Texture2D) -> void:
	draw_texture(mark, Vector2(x - floorf(mark.get_width() / 2.0), INSET))


func _draw_wave(x: float, wave: int) -> void:
	var is_numbered: bool = wave % WAVES_PER_NUMBER == 0
	var height: float = 12.0 if is_numbered else 5.0
	draw_rect(Rect2(x, size.y - INSET - height, 1.0, height), wave_colour)
	if is_numbered:
		var font: Font = get_theme_default_font()
		var width: float = font.get_string_size(str(wave), 0, -1, get_theme_default_font_size()).x
		var corner: Vector2 = Vector2(x - width - 2.0, size.y - INSET - 6.0)
		draw_string(font, corner, str(wave), 0, -1, get_theme_default_font_size(), wave_colour)
