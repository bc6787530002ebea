class_name RoomKeeper
extends Control
## Keeps a night's screen in step with its room: the pause, the speed, the news and the end.

## The room has been paused or resumed from another game.
signal pause_changed(is_paused: bool)
## Whoever paused the room has left it.
signal pauser_left
## The night goes on while she is on another screen, such as the settings; or she is back.
signal attention_changed(is_attended: bool)
## Dawn has come or home has fallen, perhaps while she was away and heard no news.
signal party_ended
## The night has been replaced by a friend's.
signal restarted
## She is no longer in the room, and has been told why.
signal ended

## A request that was made while out of touch is lost, so it is made again this often.
const SECONDS_BETWEEN_REQUESTS: float = 0.5
## A lapse that is shorter than this goes unsaid.
const SECONDS_BEFORE_SAYING: float = 0.4
## The relay waits this long for her controls, so after a longer frame they come too late.
const LONGEST_FRAME_MSEC: int = 500
## Fewer late frames in a row are a hitch, or a page that was hidden.
const LATE_FRAMES_BEFORE_SAYING: int = 4

## Null while the night is not online.
var room: OnlineRoom

var _game: Game
var _night: Night
var _is_let_in: bool = false
## Whether the screen was last known to be paused, by her or by the room.
var _is_paused: bool = false
## Whether the room has yet to do as she asked.
var _is_asking: bool = false
var _seconds_since_request: float = 0.0
var _seconds_out_of_touch: float = 0.0
var _last_frame_msec: int = 0
var _late_frames: int = 0
var _has_pauser_left: bool = false
var _restarts: int = 0
var _is_attended: bool = true
var _endings: int = 0
## What her leaving the invitation card does.
var _go_on: Callable
## The speed that she last gave the room as its leader; 0 while she is not.
var _speed_given: float = 0.0

@onready var invitation: InviteCard = %Invite
@onready var _sign: Control = %Sign


func _ready() -> void:
	invitation.leaving_wanted.connect(_ask_to_leave)
	invitation.dismissed.connect(func() -> void: _go_on.call())


func _notification(what: int) -> void:
	var is_hidden: bool = what == NOTIFICATION_APPLICATION_PAUSED
	if what == NOTIFICATION_WM_WINDOW_FOCUS_OUT and OS.has_feature("web"):
		is_hidden = JavaScriptBridge.eval("document.hidden")
	if is_hidden and room:
		room.hide()


func begin(game: Game, night: Night) -> void:
	_game = game
	_night = night
	room = OnlineRoom.of(night)
	_endings = _count_endings()
	if room:
		_game.covens.offer_a_guest_her_files(room.invite())


## Opens a room if there is none, and shows the ways into it until she leaves them to `go_on`.
## False if it cannot, of which she has been told.
func invite(go_on: Callable) -> bool:
	if room == null:
		var problem: String = _game.covens.invite_to(_night)
		if problem:
			Notices.reply(problem)
			return false
		room = OnlineRoom.of(_night)
		_is_paused = true
		_endings = _count_endings()
	_go_on = go_on
	invitation.open(room, _game.covens)
	return true


## To be called in each frame of a night that is online, with whether its screen is paused.
func follow(is_paused: bool, seconds: float) -> void:
	var status: int = room.status()
	if status == OnlineRoom.ENDED:
		_end()
		return
	if not _is_let_in and room.invite():
		_is_let_in = true
		_game.covens.enter(room)
	if is_paused != _is_paused:
		_is_paused = is_paused
		_is_asking = true
		_seconds_since_request = INF
	_seconds_out_of_touch = (
		_seconds_out_of_touch + seconds if status == OnlineRoom.OUT_OF_TOUCH else 0.0
	)
	if status == OnlineRoom.OUT_OF_TOUCH:
		# Another may lead meanwhile, at her own speed.
		_speed_given = 0.0
	else:
		_attend(is_visible_in_tree() or status == OnlineRoom.PAUSED)
		_give_her_speed()
		if is_visible_in_tree():
			_agree_on_the_pause(status == OnlineRoom.PAUSED, seconds)
	var had_pauser_left: bool = _has_pauser_left
	_has_pauser_left = status == OnlineRoom.PAUSED and room.paused_by() == null
	if _has_pauser_left and not had_pauser_left:
		pauser_left.emit()
	if _count_endings() != _endings:
		_endings = _count_endings()
		party_ended.emit()
	if room.restarts() != _restarts:
		_start_again()
	_show_sign()


## The night's seconds to one of the player's, as the room now has them.
func speed() -> float:
	return room.speed() if room.status() == OnlineRoom.PLAYING else 0.0


## What the pause card is to be headed with; empty if no friend has paused the night.
func pause_heading() -> String:
	if room and _has_pauser_left:
		return tr("Paused by a friend who has left")
	var player: RoomPlayer = room.paused_by() if room else null
	return tr("Paused by %s") % player.name if player and not player.is_own else ""


## Gives up her seats, if she has any.
func leave() -> void:
	if room:
		_game.covens.leave(room, _night)
	room = null
	_attend(true)
	_is_let_in = false
	_is_asking = false
	_restarts = 0
	_speed_given = 0.0
	_sign.hide()
	invitation.hide()


func _agree_on_the_pause(is_room_paused: bool, seconds: float) -> void:
	_seconds_since_request += seconds
	# A change of mind must be sent even if the room has yet to hear the first request.
	var is_fresh: bool = is_inf(_seconds_since_request)
	if is_room_paused == _is_paused and not (_is_asking and is_fresh):
		_is_asking = false
	elif not _is_asking:
		_is_paused = is_room_paused
		pause_changed.emit(is_room_paused)
	elif _seconds_since_request >= SECONDS_BETWEEN_REQUESTS:
		_seconds_since_request = 0.0
		(room.pause if _is_paused else room.resume).call()


func _attend(is_attended: bool) -> void:
	if is_attended != _is_attended:
		_is_attended = is_attended
		attention_changed.emit(is_attended)


func _count_endings() -> int:
	return int(_night.saw_dawn()) + int(_night.is_over())


func _give_her_speed() -> void:
	var hers: float = Settings.game_speed if room.is_led_here() else 0.0
	if hers and hers != _speed_given:
		room.set_speed(hers)
	_speed_given = hers


func _start_again() -> void:
	_restarts = room.restarts()
	var recording: PackedByteArray = room.keep_what_went_astray()
	if recording:
		var words: String = tr("Your night went its own way, and has been put right.")
		Notices.offer(words, tr("Save a recording"), Files.offer.bind("astray.coven", recording))
	restarted.emit()


func _show_sign() -> void:
	var words: String = str(room.count()) if room.count() else ""
	if _is_let_in and _seconds_out_of_touch >= SECONDS_BEFORE_SAYING:
		words = tr("Reconnecting…")
	var is_late: bool = Time.get_ticks_msec() > _last_frame_msec + LONGEST_FRAME_MSEC
	_late_frames = _late_frames + 1 if is_late else 0
	_last_frame_msec = Time.get_ticks_msec()
	if _late_frames >= LATE_FRAMES_BEFORE_SAYING:
		words = tr("This device is too slow to keep up.\nA smaller window may help.")
	_sign.visible = words and not invitation.visible
	if words:
		(%Words as Label).text = words


func _end() -> void:
	var words: String = room.ending()
	if _is_let_in:
		words += " " + tr("The night is yours to keep, and to play on.")
	elif room.was_never_reached():
		words = tr("No relay answers at {relay}. You can name another in the settings.")
		words = words.format({"relay": _game.covens.usual_relay()})
	var way_back: Invite = _game.covens.friends.last_room() if room.was_lost() else null
	leave()
	if way_back:
		_game.covens.offer_the_way_back(way_back, words)
	else:
		Notices.tell(words)
	ended.emit()


func _ask_to_leave() -> void:
	var words: String = tr("You keep the night. Any friends play on without you.")
	if await Question.ask(self, tr("Leave the room?"), words, tr("Leave"), tr("Stay")):
		leave()
		ended.emit()
