class_name NightScreen
extends Screen
## One night on the screen. Each frame: controls, then the rules, then all that reads them.

## If it is not set before the screen enters the tree, one is staged as the switches ask.
var night: Night
## That of the witch whom the profile flies, with her pane and her picture.
var seat: Seat
var pane: Pane
var world: World
## While it is set, frames are drawn but no time passes.
var is_held: bool = false
## What the rules took in the last frame that played them, for the debug overlay.
var rules_usec: int = 0

var _has_left_decks: bool = false
var _invites_at_once: bool = false

@onready var couch: Couch = %Couch
@onready var sound: Sound = %Sound
@onready var photo: PhotoMode = %Photo
@onready var room_keeper: RoomKeeper = %Room
@onready var _card: NightCard = %Card


static func arguments(its_night: Night, is_held_now: bool = false) -> Callable:
	return func(screen: NightScreen) -> void:
		screen.night = its_night
		screen.is_held = is_held_now


static func arguments_to_invite(its_night: Night) -> Callable:
	return func(screen: NightScreen) -> void:
		screen.night = its_night
		screen._invites_at_once = true


func _ready() -> void:
	if night == null:
		night = Night.begin(game.content, game.switches, game.switches.seed())
		night.stop_keeping()
	game.profile.begin_night(night)
	game.recordings.label(night, game.profile.outfit_json())
	# A night that is resumed or taken over may be well under way.
	_has_left_decks = night.has_begun()
	couch.begin(game, night)
	pane = couch.panes[0]
	seat = pane.seat
	world = pane.world
	sound.begin(seat)
	pane.hud.tutorial.offer(game, night)
	couch.door.pad_lost.connect(_pause_if_under_way)
	couch.door.knocked.connect(resume)
	_card.bestiary_wanted.connect(game.visit.bind(&"bestiary"))
	_card.settings_wanted.connect(game.visit.bind(&"settings"))
	_card.photo_wanted.connect(open_photo_mode)
	_card.restart_wanted.connect(_restart)
	_card.bed_wanted.connect(_go_to_bed)
	_card.quit_wanted.connect(game.ask_to_quit, CONNECT_DEFERRED)
	_card.visibility_changed.connect(couch.close_maps)
	_card.visibility_changed.connect(_cover_couch)
	photo.visibility_changed.connect(_cover_couch)
	photo.closed.connect(func() -> void: couch.is_undivided = false)
	_keep_a_room()


func _process(delta: float) -> void:
	if room_keeper.room:
		room_keeper.follow(is_paused(), delta)
	if room_keeper.room:
		play_frame(delta * room_keeper.speed())
	else:
		play_frame(0.0 if is_held or is_paused() else delta * Settings.game_speed)


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"pause"):
		(resume if is_paused() else pause).call()
	elif PhotoMode.is_asked_for(event, pane.is_input_held()) and pane.controller.owns(event):
		open_photo_mode()


func _notification(what: int) -> void:
	if game and game.pauses_on(what):
		(_keep if OnlineRoom.of(night) else _pause_if_under_way).call()


func play_frame(seconds: float) -> void:
	var began_usec: int = Time.get_ticks_usec()
	couch.steer(seconds)
	if seconds > 0.0 or room_keeper.room:
		night.frame(seconds)
		rules_usec = Time.get_ticks_usec() - began_usec
		game.profile.follow(seat)
		for news: News in couch.take_news():
			_answer(news)
		_card.count_down(seconds)
	if night.fault():
		return
	sound.follow(seconds)
	# A held night's picture must repeat, and what is heard keeps the wall's time.
	couch.draw_frame(seconds, 0.0 if is_held else sound.music.beat_lag)


## Whether time is stopped. Whether a player's input is held is for her `Pane` to say.
func is_paused() -> bool:
	return _is_covered() or (couch.is_everyone_at_her_map() and room_keeper.room == null)


## Whether leaving now would lose a night in progress.
func is_under_way() -> bool:
	return _has_left_decks and not night.is_over()


func pause() -> void:
	_keep()
	photo.close()
	room_keeper.invitation.hide()
	_card.show_night(night, room_keeper.pause_heading())


func resume() -> void:
	if is_paused():
		_card.hide()
		room_keeper.invitation.hide()
		couch.close_maps()


func open_photo_mode() -> void:
	couch.is_undivided = true
	photo.open([_card, pane.map])


func leave() -> void:
	Rumble.stop()
	room_keeper.leave()
	_keep()


## The same key pauses, and the same pad button calls the drop.
func go_back() -> void:
	pass


func answer_back_button() -> void:
	Actions.tap(&"pause")


func _keep_a_room() -> void:
	room_keeper.begin(game, night)
	room_keeper.pause_changed.connect(_follow_the_rooms_pause)
	room_keeper.pauser_left.connect(_reword_the_card)
	room_keeper.attention_changed.connect(couch.attend)
	room_keeper.restarted.connect(game.recordings.label.bind(night, game.profile.outfit_json()))
	room_keeper.party_ended.connect(_show_the_end)
	room_keeper.ended.connect(pause)
	room_keeper.invitation.visibility_changed.connect(_cover_couch)
	_card.invitation_wanted.connect(_invite.bind(pause))
	if _invites_at_once:
		_invite(resume)


## `go_on` is what her leaving the invitation card does.
func _invite(go_on: Callable) -> void:
	if room_keeper.invite(go_on):
		_card.hide()


func _follow_the_rooms_pause(is_room_paused: bool) -> void:
	photo.close()
	(pause if is_room_paused else resume).call()


func _reword_the_card() -> void:
	if _card.visible:
		pause()


func _is_covered() -> bool:
	return _card.visible or photo.visible or room_keeper.invitation.visible


func _cover_couch() -> void:
	couch.is_covered = _is_covered()


func _answer(news: News) -> void:
	match news.kind:
		News.LEFT_DECKS when not _has_left_decks:
			_has_left_decks = true
			_keep()
		News.WAVE_LANDED:
			_has_left_decks = true
			_keep()
		News.DAWN, News.PARTY_OVER:
			_show_the_end()


func _show_the_end() -> void:
	_keep()
	if not seat.is_played_by_bot():
		_card.show_later(night)


## The same island and choices. If that would replace a saved night, she is asked first.
func _restart() -> void:
	game.play(night.seed(), seat.choices())


func _go_to_bed() -> void:
	night.go_to_bed()
	game.open(&"morning", Morning.arguments(night))


func _keep() -> void:
	if _has_left_decks:
		game.profile.keep_night(seat)
		game.recordings.keep(night)


func _pause_if_under_way() -> void:
	if _has_left_decks and not seat.is_played_by_bot() and not is_paused():
		pause()
