class_name NightScreen
extends Screen
## One night on the screen. Each frame: controls, then the rules, then all that reads them.

## If it is not set before the screen enters the tree, one is staged as the switches ask.
var night: Night
## Whose camera, HUD, ears and hands these are.
var seat: Seat
## While it is set, frames are drawn but no time passes.
var is_held: bool = false
## What the rules took in the last frame that played them, for the debug overlay.
var rules_usec: int = 0

var _has_left_decks: bool = false

@onready var world: World = %World
@onready var sound: Sound = %Sound
@onready var photo: PhotoMode = %Photo
@onready var _map: MapCard = %Map
@onready var _player_input: PlayerInput = %PlayerInput
@onready var _hud: Hud = %Hud
@onready var _card: NightCard = %Card
@onready var _touch: TouchControls = %Touch


static func arguments(its_night: Night, is_held_now: bool = false) -> Callable:
	return func(screen: NightScreen) -> void:
		screen.night = its_night
		screen.is_held = is_held_now


func _ready() -> void:
	if night == null:
		night = Night.begin(game.content, game.switches, game.switches.seed())
		night.stop_keeping()
	seat = Seat.own_in(night)
	game.profile.begin_night(night)
	game.recordings.label(night, game.profile.outfit_json())
	# A night that is resumed or taken over may be well under way.
	_has_left_decks = night.has_begun()
	world.begin(seat)
	sound.begin(seat)
	_hud.begin(seat, world)
	_hud.tutorial.offer(game, night)
	_card.bestiary_wanted.connect(game.visit.bind(&"bestiary"))
	_card.settings_wanted.connect(game.visit.bind(&"settings"))
	_card.photo_wanted.connect(open_photo_mode)
	_card.restart_wanted.connect(_restart)
	_card.visibility_changed.connect(_map.hide)
	_card.bed_wanted.connect(_go_to_bed)
	_card.quit_wanted.connect(game.ask_to_quit, CONNECT_DEFERRED)
	_touch.pinched.connect(world.zoom)
	_touch.stack_shown_in = _hud.stack
	_touch.show_spell(seat.spell())
	Input.joy_connection_changed.connect(_on_pad_changed)


func _process(delta: float) -> void:
	play_frame(0.0 if is_held or is_paused() else delta * Settings.game_speed)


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
			_map.open(seat)
	elif PhotoMode.is_asked_for(event, is_paused()):
		open_photo_mode()
	elif not is_paused():
		world.zoom(Zooming.steps_of(event))


func _notification(what: int) -> void:
	if game and game.pauses_on(what):
		_pause_if_under_way()


func play_frame(seconds: float) -> void:
	if seconds > 0.0:
		var began_usec: int = Time.get_ticks_usec()
		_player_input.wants_a_truce = _hud.tutorial.calls_a_truce()
		_player_input.steer(seat, seconds)
		night.frame(seconds)
		rules_usec = Time.get_ticks_usec() - began_usec
		game.profile.follow(seat)
		for news: News in seat.news():
			_answer(news)
		_rumble()
		_card.count_down(seconds)
	else:
		_player_input.let_go()
		Rumble.stop()
	if night.fault():
		return
	sound.follow(seconds)
	# A held night's picture must repeat, and what is heard keeps the wall's time.
	world.beat_lag = 0.0 if is_held else sound.music.beat_lag
	world.draw_frame(seconds)
	_hud.refresh(seconds)
	_hud.visible = not is_paused()
	_touch.visible = Device.last_used == Device.Kind.TOUCH and not is_paused()
	_touch.set_process_unhandled_input(not is_paused())
	_touch.show_hype(_hud.figures.hype, _hud.figures.beat - world.beat_lag)


func is_paused() -> bool:
	return _card.visible or _map.visible or photo.visible


## Whether leaving now would lose a night in progress.
func is_under_way() -> bool:
	return _has_left_decks and not night.is_over()


func pause() -> void:
	_keep()
	photo.close()
	_card.show_night(night)


func open_photo_mode() -> void:
	photo.open([_card, _map])


func leave() -> void:
	Rumble.stop()
	_keep()


## The same key pauses, and the same pad button calls the drop.
func go_back() -> void:
	pass


func answer_back_button() -> void:
	Actions.tap(&"pause")


func _answer(news: News) -> void:
	_hud.tell(news)
	match news.kind:
		News.LEFT_DECKS when not _has_left_decks:
			_has_left_decks = true
			_keep()
		News.HURT:
			world.flash_hurt()
		News.WAVE_LANDED:
			_keep()
		News.DAWN, News.PARTY_OVER:
			_keep()
			if not seat.is_played_by_bot():
				_card.show_later(night)


func _rumble() -> void:
	var jolt: Jolt = seat.jolt()
	if jolt and not seat.is_played_by_bot():
		Rumble.play(jolt.strength, jolt.seconds)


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


func _on_pad_changed(_pad: int, is_connected_now: bool) -> void:
	if not is_connected_now:
		_pause_if_under_way()


func _pause_if_under_way() -> void:
	if _has_left_decks and not seat.is_played_by_bot() and not is_paused():
		pause()
