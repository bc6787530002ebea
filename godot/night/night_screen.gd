class_name NightScreen
extends Control
## One night on the screen. Each frame: controls, then the rules, then all that reads them.

## With an empty seed, for a new island.
signal another_night_wanted(night_seed: String)
signal quit_wanted

## Both are set before the screen enters the tree.
var night: Night
var records: Records
## While it is set, frames are drawn but no time passes.
var is_held: bool = false

var _has_left_decks: bool = false

@onready var world: World = %World
@onready var sound: Sound = %Sound
@onready var _map: MapCard = %Map
@onready var _hands: Hands = %Hands
@onready var _hud: Hud = %Hud
@onready var _card: NightCard = %Card
@onready var _touch: TouchControls = %Touch


func _ready() -> void:
	world.begin(night)
	sound.begin(night)
	_hud.begin(night, world, records)
	_card.another_night_wanted.connect(another_night_wanted.emit)
	_card.quit_wanted.connect(quit_wanted.emit)
	_touch.pinched.connect(world.zoom)
	_touch.stack_shown_in = _hud.stack
	Input.joy_connection_changed.connect(_on_pad_changed)


func _process(delta: float) -> void:
	var seconds: float = 0.0 if is_held or is_paused() else delta
	if seconds > 0.0:
		night.frame(seconds, _hands.stick(), _hands.aim(night.witch_place()), _hands.take_buttons())
		for moment: String in night.moments():
			_on_moment(moment)
	else:
		_hands.let_go()
	world.draw_frame(seconds)
	sound.follow(seconds)
	_hud.refresh(seconds)
	_hud.visible = not is_paused()
	_touch.visible = Hands.device == Hands.Device.TOUCH and not is_paused()


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"pause"):
		if is_paused():
			_card.hide()
			_map.hide()
		else:
			pause()
	elif event.is_action_pressed(&"map") and not _card.visible:
		if _map.visible:
			_map.hide()
		else:
			_map.open(night)
	elif event.is_action_pressed(&"zoom_in"):
		world.zoom(1)
	elif event.is_action_pressed(&"zoom_out"):
		world.zoom(-1)


func _notification(what: int) -> void:
	if what == NOTIFICATION_WM_WINDOW_FOCUS_OUT or what == NOTIFICATION_APPLICATION_PAUSED:
		_pause_if_under_way()


func is_paused() -> bool:
	return _card.visible or _map.visible


## Whether leaving now would lose a night in progress.
func is_under_way() -> bool:
	return _has_left_decks and not night.is_over()


func pause() -> void:
	_keep()
	_card.show_night(night, records)


## Stores the night, and takes the screen away.
func leave() -> void:
	_keep()
	get_parent().remove_child(self)
	queue_free()


## The touch controls that are showing, each as x, y, width and height in the window's pixels.
func touch_targets() -> Dictionary:
	return _touch.targets()


func _on_moment(moment: String) -> void:
	_hud.tell(moment)
	match moment:
		"left_decks" when not _has_left_decks:
			_has_left_decks = true
			records.count_night()
		"hurt":
			world.flash_hurt()
		"wave":
			_keep()
		"dawn":
			records.count_dawn(night)
			_card.show_later(night, records)
		"over":
			_keep()
			_card.show_later(night, records)


func _keep() -> void:
	if _has_left_decks:
		records.keep(night)


func _on_pad_changed(_pad: int, is_connected_now: bool) -> void:
	if not is_connected_now:
		_pause_if_under_way()


func _pause_if_under_way() -> void:
	if _has_left_decks and not night.is_played_by_bot() and not is_paused():
		pause()
