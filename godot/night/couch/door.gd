class_name Door
extends Node
## How players come to a couch and go from it. Start on a pad that is nobody's takes back a witch
## who has lost hers, or else brings a guest.

## A pad has gone from somebody's hands.
signal pad_lost
## A guest has pressed Start, and is about to choose.
signal knocked

const GUEST_CARD: PackedScene = preload("res://godot/night/couch/guest_card.tscn")
const MOST_PLAYERS: int = 4

## A browser draws on one thread, and cannot keep up with more than two.
var most_players: int = 2 if OS.has_feature("web") else MOST_PLAYERS

var _game: Game
var _couch: Couch
## The frames of those who have asked for a seat, in the order in which they asked.
var _waiting: Array[PaneFrame] = []


func _ready() -> void:
	Input.joy_connection_changed.connect(_on_pad_changed)


func _input(event: InputEvent) -> void:
	if _is_a_strangers_start(event) and _is_open():
		_answer(event.device)
		get_viewport().set_input_as_handled()
		return
	var first: Pane = _couch.panes[0]
	var was_unplugged: bool = first.controller.is_unplugged and not first.controller.is_alone
	first.controller.notice(event)
	if was_unplugged and not first.controller.is_unplugged:
		first.seat.come_back()


func begin(game: Game, couch: Couch) -> void:
	_game = game
	_couch = couch


## That of the guest who has waited longest. A witch whom nobody asked for waits in one for a pad.
func frame_for_arrival() -> PaneFrame:
	if _waiting:
		return _waiting.pop_front()
	return _couch.add_frame(Controller.of_guest(Controller.NO_PAD))


func turn_away_the_refused() -> void:
	while _waiting and _waiting.size() > _couch.night.seats_awaited():
		_couch.remove_frame(_waiting.pop_back())
		_say_it_is_full()


## For when she is alone again, and so may play with whatever there is.
func wake_first_player() -> void:
	var first: Pane = _couch.panes[0]
	if first.controller.is_unplugged:
		first.controller.is_unplugged = false
		first.seat.come_back()


## Alone, her own pad is the one that she was last playing with, or any if she has nothing in hand.
func _is_a_strangers_start(event: InputEvent) -> bool:
	var press: InputEventJoypadButton = event as InputEventJoypadButton
	if press == null or not press.pressed or press.button_index != JOY_BUTTON_START:
		return false
	var frame: PaneFrame = _frame_of(press.device)
	if frame:
		return frame.controller.is_unplugged
	var first: Controller = _couch.panes[0].controller
	var is_empty_handed: bool = first.is_unplugged or not Device.is_known
	return press.device != first.pad and not (first.is_alone and is_empty_handed)


func _is_open() -> bool:
	var is_asking: bool = is_instance_valid(Question.current)
	return _couch.is_visible_in_tree() and not (_couch.is_undivided or is_asking)


func _answer(pad: int) -> void:
	var frames: Array[PaneFrame] = _couch.split.frames
	var unplugged: int = frames.find_custom(
		func(frame: PaneFrame) -> bool: return frame.controller.is_unplugged
	)
	var players: int = maxi(frames.size(), 1)
	if unplugged >= 0:
		_take_back(_frame_of(pad) if _frame_of(pad) else frames[unplugged], pad)
	elif players >= MOST_PLAYERS:
		_say_it_is_full()
	elif players >= most_players:
		Notices.reply(tr("In a browser, two can share the screen. More can join online."))
	else:
		knocked.emit()
		_welcome(pad)


func _welcome(pad: int) -> void:
	var frame: PaneFrame = _couch.add_frame(Controller.of_guest(pad))
	var card: GuestCard = GUEST_CARD.instantiate()
	frame.hold(card)
	card.begin(_game, frame.controller)
	card.chosen.connect(_ask_for_seat.bind(frame))
	card.declined.connect(_dismiss.bind(frame), CONNECT_DEFERRED)


func _ask_for_seat(spell: String, outfit_json: String, frame: PaneFrame) -> void:
	_waiting.append(frame)
	_couch.night.ask_for_seat(spell, outfit_json)


func _dismiss(frame: PaneFrame) -> void:
	if frame in _couch.split.frames:
		_couch.remove_frame(frame)


func _take_back(frame: PaneFrame, pad: int) -> void:
	frame.controller.take_up(pad)
	if _pane_in(frame):
		_pane_in(frame).seat.come_back()


## Null while its guest has no witch yet.
func _pane_in(frame: PaneFrame) -> Pane:
	return _couch.panes[0] if frame == _couch.split.frames[0] else frame.content as Pane


func _frame_of(pad: int) -> PaneFrame:
	for frame: PaneFrame in _couch.split.frames:
		if frame.controller.pad == pad:
			return frame
	return null


func _on_pad_changed(pad: int, is_plugged_in: bool) -> void:
	var frame: PaneFrame = _frame_of(pad)
	if frame == null:
		if not is_plugged_in and _couch.split.frames.is_empty():
			var alone: Controller = _couch.panes[0].controller
			alone.is_unplugged = alone.is_unplugged or alone.pad == pad
			pad_lost.emit()
	elif is_plugged_in:
		_take_back(frame, pad)
	elif frame.content is GuestCard and not frame in _waiting:
		_dismiss(frame)
	else:
		_lose_pad(frame)


func _lose_pad(frame: PaneFrame) -> void:
	frame.controller.is_unplugged = true
	var pane: Pane = _pane_in(frame)
	if pane:
		pane.map.hide()
		pane.seat.go_away()
	pad_lost.emit()


func _say_it_is_full() -> void:
	Notices.reply(tr("The coven is full: a night has room for four witches."))
