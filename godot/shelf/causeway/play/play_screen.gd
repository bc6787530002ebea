class_name CausewayPlay
extends CausewayScreen
## One run on the screen. Each frame: time, then the rules' events, then all that reads the rules.

## A longer frame loses the excess, so that a hitch cannot drop the stone.
const LONGEST_FRAME: float = 0.1
const SECONDS_TO_MOURN: float = 2.6

## Set before the screen enters the tree.
var run: CausewayRun
## Whether the run was saved and has been taken up again.
var is_resumed: bool = false
## While it is set, no time passes in the run.
var is_held: bool = false

var _brink: CausewayBrink = CausewayBrink.new()
var _milliseconds_owed: float = 0.0
var _has_entered: bool = false
var _is_finished: bool = false

@onready var view: CausewayBoardView = %View
@onready var table: CausewayMatchTable = %Table
@onready var _layout: CausewayLayout = %Layout
@onready var _hud: CausewayHud = %Hud
@onready var _input_router: CausewayInputRouter = %InputRouter
@onready var _event_player: CausewayEventPlayer = %EventPlayer
@onready var _autosave: Autosave = %Autosave
@onready var _dialog: CausewayDialogCard = %Dialog
@onready var _pause: CausewayPauseCard = %Pause
@onready var _sheet: CausewaySheetCard = %Sheet
@onready var _watch: CausewayWatchPanel = %Watch


static func arguments(its_run: CausewayRun, is_resumed_now: bool = false) -> Callable:
	return func(screen: CausewayPlay) -> void:
		screen.run = its_run
		screen.is_resumed = is_resumed_now


func _ready() -> void:
	_connect_parts()
	_autosave.due.connect(annals.keep.bind(run))
	_watch.visible = run.is_watched()
	_show_change()
	# A run that is taken up again may be in the middle of a fight.
	if is_resumed:
		pause()


func _process(delta: float) -> void:
	if not is_visible_in_tree():
		return
	if _is_time_passing():
		var speed: float = _watch.speed() if run.is_watched() else 1.0
		_milliseconds_owed += minf(delta, LONGEST_FRAME) * speed * 1000.0
		run.pass_time(floori(_milliseconds_owed))
		_milliseconds_owed = fmod(_milliseconds_owed, 1.0)
	_follow_run()


func answer_back_button() -> void:
	Actions.tap(&"ui_cancel" if _input_router.has_card() else &"causeway_pause")


func _notification(what: int) -> void:
	if game and game.pauses_on(what):
		_pause_if_under_way()


## The same key pauses, and the same pad button casts.
func go_back() -> void:
	pass


func leave() -> void:
	_autosave.store()


func is_under_way() -> bool:
	return not run.is_watched() and not run.is_over()


## Opens the screen again if the run's rules have changed.
func retune() -> void:
	var retuned: CausewayRun = annals.retune(run)
	if retuned != null:
		game.cut_to(&"causeway", CausewayPlay.arguments(retuned))


func show_panic(said: String, recording: PackedByteArray) -> void:
	_autosave.store()
	game.open(&"causeway-recovery", ShelfRecovery.after(said, recording))


func pause() -> void:
	if not _is_finished:
		_sheet.hide()
		_pause.open(run)
		_autosave.store()


func open_sheet() -> void:
	if not _is_finished:
		_pause.hide()
		_sheet.open(run)


## Does what an input action names, less its `causeway_`.
func act(action: String, is_repeat: bool = false) -> void:
	if run.is_watched():
		if not is_repeat:
			_watch.obey(action)
	elif not _brink.allows(action):
		_warn()
	elif not run.act(CausewayButtons.INPUTS[action]) and not is_repeat:
		_event_player.refuse(CausewayButtons.STEPS.get(action, Vector2i.ZERO))
	_follow_run()


## Brings the panels and cards into line with the run, the device in hand and each other.
func refresh() -> void:
	if not is_inside_tree() or run.panic():
		return
	var is_covered: bool = _pause.visible or _sheet.visible
	_dialog.show_dialog(null if is_covered or table.is_busy() else run.dialog(), run.hero().gold)
	_hud.show_run(run)
	_hud.show_peril(_brink)
	_input_router.follow(run)
	_layout.queue_sort()


func _connect_parts() -> void:
	_event_player.is_felt = not run.is_watched()
	_event_player.rolled.connect(_hud.show_blow)
	_dialog.chosen.connect(run.choose)
	_pause.sheet_wanted.connect(open_sheet)
	_pause.settings_wanted.connect(game.visit.bind(&"settings"))
	_pause.leave_wanted.connect(_leave_run)
	_pause.end_wanted.connect(_finish.bind(0.0))
	_pause.acted.connect(act)
	(%Hero as CausewayHeroPanel).pressed.connect(open_sheet)
	(%Lesson as CausewayLessonPanel).answered.connect(act)
	(%Menu as Button).pressed.connect(pause)
	Input.joy_connection_changed.connect(_on_pad_changed)
	for change: Signal in [_pause.visibility_changed, _sheet.visibility_changed, table.settled]:
		change.connect(refresh, CONNECT_DEFERRED)
	_layout.resized.connect(refresh, CONNECT_DEFERRED)


func _is_time_passing() -> bool:
	var is_stopped: bool = (
		is_held or _pause.visible or _sheet.visible or _input_router.is_inspecting
	)
	if run.is_watched():
		return not is_stopped and not table.is_busy()
	return not (is_stopped or _dialog.visible or _brink.is_holding_time or _is_finished)


func _follow_run() -> void:
	if run.panic():
		show_panic(run.panic(), run.recording_of_panic())
		return
	if run.take_change():
		_show_change()
	view.signs.has_fuse = run.place() == CausewayRun.PLACE_FLOOR
	view.signs.tick = run.tick()
	_watch.show_share(run.share_watched())
	if run.is_over() or run.share_watched() == 1.0:
		_finish(SECONDS_TO_MOURN)


func _show_change() -> void:
	var events: Array[CausewayEvent] = run.take_events()
	var is_entry: Callable = func(event: CausewayEvent) -> bool:
		return event.kind == CausewayEvent.ENTERED
	var entered: int = events.rfind_custom(is_entry)
	if (
		entered >= 0
		or not _has_entered
		or table.visible != (run.place() == CausewayRun.PLACE_FIDCHELL)
	):
		# The table is laid as the match now stands, with these moves made.
		events = events.slice(maxi(entered, 0)).filter(_is_not_a_move)
		_enter()
	for event: CausewayEvent in events:
		_heed(event)
	_event_player.queue(events)
	view.show_run(run)
	if _brink.follow(null if run.is_watched() else run.piece()):
		_warn()
	(%Music as CausewayMusic).play_tune(_tune())
	refresh()


func _is_not_a_move(event: CausewayEvent) -> bool:
	return event.kind != CausewayEvent.FIDCHELL_MOVED


func _heed(event: CausewayEvent) -> void:
	match event.kind:
		CausewayEvent.SPAWNED:
			_brink.begin_piece()
		CausewayEvent.FIDCHELL_MOVED when table.visible:
			table.show_move(event.fidchell_move)
		CausewayEvent.CODEX_OPENED when not run.is_watched():
			_autosave.store()
			game.visit(&"causeway-codex")


func _enter() -> void:
	_has_entered = true
	table.visible = run.place() == CausewayRun.PLACE_FIDCHELL
	view.visible = not table.visible
	(%Backdrop as CausewayBackdrop).show_biome(run.biome())
	_event_player.forget()
	_hud.clear_dice()
	_input_router.let_go()
	view.enter(run)
	(%Magnifier as CausewayMagnifier).snap()
	if table.visible:
		table.begin(run)


func _tune() -> StringName:
	return &"boss" if run.has_boss() else StringName(run.biome())


func _warn() -> void:
	_input_router.let_go()
	_event_player.sound("warning")
	_event_player.vibrate(0.6)
	_hud.show_peril(_brink)


## The annals hear at once, so that closing the game cannot undo a death.
func _finish(seconds_to_watch: float) -> void:
	if _is_finished:
		return
	_is_finished = true
	annals.finish(run)
	award_prize()
	var onward: Callable = game.back if run.is_watched() else _show_ending
	create_tween().tween_callback(onward).set_delay(seconds_to_watch)


## A staged run is not written in the annals, so it leaves them no ending to tell.
func _show_ending() -> void:
	game.open(&"causeway-end", CausewayEnd.arguments(annals) if annals.ending() else Callable())


func _leave_run() -> void:
	if run.is_watched():
		game.back()
	else:
		game.open(&"causeway-title")


func _on_pad_changed(_pad: int, is_connected_now: bool) -> void:
	if not is_connected_now:
		_pause_if_under_way()


func _pause_if_under_way() -> void:
	if is_node_ready() and is_visible_in_tree() and is_under_way() and not is_held:
		pause()
