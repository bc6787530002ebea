class_name Viewer
extends Screen
## Shows a past night: at any speed, from any moment, and until the player takes over.

const SPEEDS: Array[float] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0]
## Any faster, and the sound would only be noise.
const FASTEST_HEARD: float = 2.0
## Loading has half of each frame, but at least the first of these seconds and at most the second.
const LOADING_SHARE: Vector2 = Vector2(0.008, 0.05)
const PLAY: Texture2D = preload("res://godot/app/theme/icons/play.svg")
const PAUSE: Texture2D = preload("res://godot/app/theme/icons/pause.svg")

## If it is not set before the screen enters the tree, it is what the `replay` switch names.
var playback: Playback
var is_playing: bool = true
var speed: float = 1.0
## That of the witch who is followed.
var seat: Seat

## The second to go to in the next frame, so that a drag costs one seek a frame; else negative.
var _sought: float = -1.0
## Whether the sound must start afresh before it is next heard.
var _has_jumped: bool = false

@onready var timeline: Timeline = %Timeline
@onready var camera: FreeCamera = %Camera
@onready var _world: World = %World
@onready var _tags: WitchTags = %WitchTags
@onready var _next_witch: Button = %NextWitch
@onready var _photo: PhotoMode = %Photo
@onready var _sound: Sound = %Sound
@onready var _controls: Control = %Controls
@onready var _play: Button = %Play
@onready var _slower: Button = %Slower
@onready var _faster: Button = %Faster
@onready var _speed: Label = %Speed
@onready var _clock: Label = %Clock
@onready var _standing: Label = %Standing
@onready var _free: Button = %Free
@onready var _loading: ProgressBar = %Loading
@onready var _fault: Label = %Fault
@onready var _refusal: Control = %Refusal


static func arguments(its_playback: Playback) -> Callable:
	return func(screen: Viewer) -> void: screen.playback = its_playback


## Visits a recording, or tells the player why not.
static func open(its_game: Game, wanted: Playback) -> void:
	if wanted.problem():
		Notices.reply(refusal_of(wanted))
	else:
		its_game.visit(&"viewer", arguments(wanted))


## The same for a file's bytes. With none, she has cancelled or been told already.
static func open_file(its_game: Game, bytes: PackedByteArray) -> void:
	if not bytes.is_empty():
		open(its_game, Playback.of_file(bytes, its_game.content))


func _ready() -> void:
	timeline.sought.connect(seek)
	_play.pressed.connect(toggle_playing)
	_next_witch.pressed.connect(follow_next_witch)
	_tags.world = _world
	_slower.pressed.connect(_shift_speed.bind(-1))
	_faster.pressed.connect(_shift_speed.bind(1))
	_free.toggled.connect(func(is_on: bool) -> void: camera.is_free = is_on)
	camera.changed.connect(func() -> void: _free.set_pressed_no_signal(camera.is_free))
	(%Further as Button).pressed.connect(_world.zoom.bind(-1))
	(%Nearer as Button).pressed.connect(_world.zoom.bind(1))
	(%TakeOver as Button).pressed.connect(take_over)
	(%TakePhoto as Button).pressed.connect(_open_photo_mode)
	for back: Button in [%Back, %Leave]:
		back.pressed.connect(go_back)
	set_process(false)
	watch(playback if playback else await (%Fetcher as ReplayFetcher).fetch(game))


func _process(delta: float) -> void:
	if _photo.visible:
		_world.draw_frame(0.0)
		_follow_sound(0.0)
		return
	if playback.is_loading():
		playback.load_for(clampf(delta / 2.0, LOADING_SHARE.x, LOADING_SHARE.y))
	if playback.fault() and not _fault.visible:
		_fall_back_on_checkpoints()
	if _sought >= 0.0:
		_jump()
	is_playing = is_playing and playback.now() < playback.end() and not _fault.visible
	var is_moving: bool = is_playing and playback.now() < playback.loaded()
	playback.frame(delta if is_moving else 0.0, speed)
	if not seat.is_on_the_island() and seat.next().is_on_the_island():
		follow_next_witch()
	# The camera keeps up with a hurried night, and still answers in a paused one.
	_world.draw_frame(delta * maxf(speed, 1.0) if is_moving else delta)
	_follow_sound(delta * speed if is_moving and speed <= FASTEST_HEARD else 0.0)
	_show_standing()
	_show_witches()


func _unhandled_input(event: InputEvent) -> void:
	# A button lets the press that works it through, and the key that pauses a night goes back.
	var is_accept: bool = event.is_action_pressed(&"ui_accept") and timeline.has_focus()
	if is_accept or (event.is_action_pressed(&"pause") and not event.is_action(&"ui_cancel")):
		toggle_playing()
	elif PhotoMode.is_asked_for(event, true):
		_open_photo_mode()


static func refusal_of(refused: Playback) -> String:
	var words: String = TranslationServer.translate("That recording cannot be watched: {cause}.")
	return words.format({"cause": refused.problem()})


## Starts showing a recording, or says why it cannot be shown.
func watch(wanted: Playback) -> void:
	playback = wanted
	var is_sound: bool = playback.problem().is_empty()
	for part: Control in [_world, camera, _controls]:
		part.visible = is_sound
	_refusal.visible = not is_sound
	camera.set_process(is_sound)
	set_process(is_sound)
	set_process_unhandled_input(is_sound)
	if not is_sound:
		(%Why as Label).text = refusal_of(playback)
		(%Leave as Button).grab_focus()
		return
	seat = Seat.own_in(playback.night())
	_world.begin(seat)
	_sound.begin(seat)
	timeline.span = Vector2(playback.start(), playback.end())
	timeline.show_night(playback.night())
	timeline.grab_focus()


func seek(seconds: float) -> void:
	_sought = maxf(seconds, 0.0)


## At the end, it plays again from the start.
func toggle_playing() -> void:
	is_playing = not is_playing
	if is_playing and playback.now() >= playback.end():
		seek(playback.start())


func follow_next_witch() -> void:
	seat = seat.next()
	camera.is_free = false
	_has_jumped = true
	_world.view.follow(seat)
	_world.settle()


func take_over() -> void:
	is_playing = false
	var night: Night = playback.take_over()
	if not await game.nights.may_begin(night):
		return
	if playback.fault() and playback.dropped():
		var words: String = tr("This game lacks some of that night. It goes on without %s.")
		Notices.tell(words % ", ".join(playback.dropped()))
	game.open_night(night)


func _open_photo_mode() -> void:
	_photo.open([camera, _controls, _tags])


func _jump() -> void:
	var before: float = playback.now()
	var refusal: String = playback.seek(_sought)
	_sought = -1.0
	_has_jumped = true
	if playback.now() < before:
		_world.view.forget()
	if refusal:
		Notices.reply(tr("That moment cannot be shown: {cause}.").format({"cause": refusal}))
	elif _fault.visible and playback.now() != before:
		# A checkpoint brings an island of its own.
		camera.is_free = false
		_world.begin(seat)


func _fall_back_on_checkpoints() -> void:
	_fault.visible = true
	_fault.tooltip_text = playback.fault()
	if playback.has_earlier_rules():
		_fault.text = _why_earlier()
	for button: Button in [_play, _slower, _faster]:
		button.disabled = true
	timeline.stops = playback.checkpoints()
	timeline.span.x = 0.0
	seek(playback.now())


func _why_earlier() -> String:
	var why: String = tr("An earlier version recorded this night, and only its rules can play it.")
	if playback.checkpoints().is_empty():
		return "%s %s" % [why, tr("It has no checkpoint, but you can take over from its start.")]
	return "%s %s" % [why, tr("You can look at each checkpoint, and take over from any of them.")]


func _shift_speed(notches: int) -> void:
	speed = SPEEDS[clampi(SPEEDS.find(speed) + notches, 0, SPEEDS.size() - 1)]


func _follow_sound(seconds: float) -> void:
	if seconds > 0.0 and _has_jumped:
		_sound.begin(seat)
	_has_jumped = (_has_jumped and seconds == 0.0) or speed > FASTEST_HEARD
	_sound.follow(seconds)


func _show_witches() -> void:
	_tags.show_friends(seat, seat.friends())
	if _next_witch.has_focus() and not seat.has_company():
		timeline.grab_focus()
	_next_witch.visible = seat.has_company()
	_next_witch.icon = Badges.icon_of(seat.herself())


func _show_standing() -> void:
	var night: Night = playback.night()
	timeline.loaded = playback.end() if _fault.visible else playback.loaded()
	timeline.now = playback.now()
	_play.icon = PAUSE if is_playing else PLAY
	_speed.text = "%sx" % String.num(speed).trim_suffix(".0")
	_clock.text = "%s / %s" % [Words.minutes(playback.now()), Words.minutes(playback.end())]
	_standing.text = tr("The party's over") if night.is_over() else tr("Wave %d") % night.wave()
	_loading.visible = playback.is_loading()
	_loading.value = inverse_lerp(playback.start(), playback.end() + 0.01, playback.loaded())
