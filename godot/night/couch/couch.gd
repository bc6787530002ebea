class_name Couch
extends Control
## This machine's seats in a night, with a `Pane` for each. The panes follow the night's own
## witches, and its `Door` is how players come and go.

const PANE: PackedScene = preload("res://godot/night/couch/pane.tscn")

var night: Night
## The profile's own first. A guest has none until her witch has arrived.
var panes: Array[Pane] = []
## Whether something that is for every seat, such as the pause card, lies over them.
var is_covered: bool = false:
	set(value):
		is_covered = value
		for pane: Pane in panes:
			pane.is_covered = value
## While it is set the first pane fills the window, whoever else is here.
var is_undivided: bool = false:
	set(value):
		is_undivided = value
		_place_first_pane()

var _atlas: SpriteAtlas

@onready var door: Door = %Door
@onready var split: Split = %Split


func _unhandled_input(event: InputEvent) -> void:
	for frame: PaneFrame in split.frames if split.visible else []:
		# A release must be heard under a card too, or its button would stay down.
		var is_heard: bool = not is_covered or event.is_released()
		if is_heard and frame.controller.owns(event) and frame.hear(event):
			get_viewport().set_input_as_handled()


func _exit_tree() -> void:
	# The next screen may want as much room before this one is freed.
	_atlas = null


func begin(game: Game, its_night: Night) -> void:
	night = its_night
	panes = [%Pane]
	panes[0].begin(Seat.own_in(night), Controller.in_hand())
	door.begin(game, self)
	redraw()


## Has every pane begin its picture again, with sprites that are loaded afresh.
func redraw() -> void:
	_atlas = SpriteAtlas.of(night)
	for pane: Pane in panes:
		pane.world.begin(pane.seat, _atlas)


func is_everyone_at_her_map() -> bool:
	for pane: Pane in panes:
		if not pane.map.visible:
			return false
	return panes.size() >= split.frames.size()


## Has every witch go away while the night goes on without its players, or come back.
func attend(is_attended: bool) -> void:
	for pane: Pane in panes:
		if not pane.controller.is_unplugged:
			(pane.seat.come_back if is_attended else pane.seat.go_away).call()


func close_maps() -> void:
	for pane: Pane in panes:
		pane.map.hide()


## Gives every witch the controls for a frame. With no seconds, none will be played.
func steer(seconds: float) -> void:
	for pane: Pane in panes:
		if seconds > 0.0:
			pane.steer(seconds)
		else:
			pane.player_input.let_go()
	if seconds == 0.0:
		Rumble.stop()


## Has each pane answer the frame that was played. Gives one of each kind of their news.
func take_news() -> Array[News]:
	_follow_seats()
	var by_kind: Dictionary[int, News] = {}
	for pane: Pane in panes:
		for news: News in pane.take_news():
			by_kind[news.kind] = news
	return by_kind.values()


func draw_frame(seconds: float, beat_lag: float) -> void:
	_follow_seats()
	for pane: Pane in panes:
		pane.draw_frame(seconds, beat_lag)
	_atlas.end_frame()
	if split.overview:
		split.overview.follow(panes[0].seat, seconds, panes[0].world.view.pings())


## Makes room on the screen for one more player.
func add_frame(controller: Controller) -> PaneFrame:
	if split.frames.is_empty():
		split.add(panes[0].controller).tint_border(panes[0].seat.herself().badge.colour)
	var frame: PaneFrame = split.add(controller)
	_place_first_pane()
	return frame


func remove_frame(frame: PaneFrame) -> void:
	if frame.content is Pane:
		panes.erase(frame.content as Pane)
	split.remove(frame)
	if split.frames.size() == 1:
		_place_first_pane()
		split.remove(split.frames[0])
		door.wake_first_player()


func _follow_seats() -> void:
	if night.fault():
		return
	for frame: PaneFrame in split.frames.slice(1):
		var pane: Pane = frame.content as Pane
		if pane and pane.controller.is_unplugged and not pane.seat.is_on_the_island():
			pane.seat.leave()
		if pane and not pane.seat.is_own():
			remove_frame(frame)
	for seat: Seat in Seat.guests_in(night):
		if not panes.any(func(pane: Pane) -> bool: return pane.seat.number() == seat.number()):
			_add_pane(seat, door.frame_for_arrival())
	door.turn_away_the_refused()


func _add_pane(seat: Seat, frame: PaneFrame) -> void:
	var pane: Pane = PANE.instantiate()
	frame.hold(pane)
	frame.tint_border(seat.herself().badge.colour)
	panes.append(pane)
	pane.is_covered = is_covered
	pane.begin(seat, frame.controller)
	pane.world.begin(seat, _atlas)
	if frame.controller.is_unplugged and not seat.is_played_by_bot():
		seat.go_away()
	pane.map.may_leave = true
	pane.map.leaving_wanted.connect(seat.leave)


## Alone, it is in no frame, which would cost a copy of the whole picture.
func _place_first_pane() -> void:
	var first: Pane = panes[0]
	first.controller.is_alone = split.frames.size() < 2
	split.visible = not (first.controller.is_alone or is_undivided)
	if split.visible == (first.get_parent() != self):
		return
	if split.visible:
		split.frames[0].hold(first)
	else:
		split.frames[0].content = null
		first.reparent(self, false)
		move_child(first, 0)
	first.world.begin(first.seat, _atlas)
