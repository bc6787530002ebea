class_name Game
extends Node
## Reads the switches and the config, then shows one screen after another.

signal screen_changed

const PROBLEM_CARD: PackedScene = preload("res://godot/app/start/problem_card.tscn")
## Loaded only with the `dev` switch, so no script outside its folder names its classes.
const HARNESS: String = "res://godot/harness/harness.tscn"

const AUDIO_LETS_GO_MSEC: int = 200

## Set before the game enters the tree to start it with other switches than the player's.
var switches: Switches
## A run that nobody attends clears it, since its window may lose focus at any time.
var pauses_without_focus: bool = true
var nights: Nights = Nights.new(self)
var profile: Profile
var content: Content
var recordings: Recordings
var shelf: ShelfStore
var screen: Screen
## The screen, if it is a night's.
var night_screen: NightScreen:
	get:
		return screen as NightScreen

## The screens that wait under a visited one, each with the control that had its focus.
var _covered: Dictionary[Screen, Control] = {}

@onready var covens: Covens = %Covens
@onready var downloads: Downloads = %Downloads
@onready var _curtain: Curtain = %Curtain
@onready var _handover: Handover = %Handover


func _ready() -> void:
	get_tree().auto_accept_quit = false
	get_tree().quit_on_go_back = false
	get_window().close_requested.connect(ask_to_quit)
	get_window().go_back_requested.connect(_on_go_back_requested)
	get_window().size_changed.connect(_scale_menus)
	get_window().files_dropped.connect(_on_files_dropped)
	screen_changed.connect(_allow_turning)
	_scale_menus()
	if switches == null:
		switches = StartUp.players_switches()
	var start_up: StartUp = StartUp.new(switches)
	if start_up.problem:
		_refuse(start_up.problem)
		return
	switches = start_up.switches
	content = start_up.content
	downloads.begin(content)
	nights.link = switches
	tree_exiting.connect(Interface.end)
	_handover.wanted.connect(_stand_down)
	_handover.taken.connect(_read_files)
	# Nobody is there to take over for a tour, a survey or shots, and they keep nothing.
	if Storage.is_writer() or switches.tour() or switches.is_survey() or switches.shots():
		_open_files()
	else:
		_handover.say_open_elsewhere()
	if switches.is_dev():
		add_child((load(HARNESS) as PackedScene).instantiate())


func _input(event: InputEvent) -> void:
	if Question.is_echo(event):
		get_viewport().set_input_as_handled()


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_cancel") and screen != null:
		screen.go_back()


## Changes screen in the middle of a fade. `arguments` is what the static function of that name in
## the screen's script gives, and is needed only by a screen that has one.
func open(screen_name: StringName, arguments: Callable = Callable()) -> void:
	await _behind_curtain(cut_to.bind(screen_name, arguments))


## The same, but the present screen waits, hidden, for `back`.
func visit(screen_name: StringName, arguments: Callable = Callable()) -> void:
	await _behind_curtain(_cover_with.bind(screen_name, arguments))


## Returns from a visit, or else to the bedroom.
func back() -> void:
	await _behind_curtain(cut_to.bind(&"bedroom") if _covered.is_empty() else _uncover)


## Changes screen at once.
func cut_to(screen_name: StringName, arguments: Callable = Callable()) -> void:
	_leave_all()
	_enter(screen_name, arguments)


## Fades to a new night with those choices, and asks first if a saved one is in its way.
## With no seed, it is on a new island.
func play(night_seed: String, choices: NightChoices) -> void:
	var night: Night = nights.plan_her_own(night_seed, choices)
	if await nights.may_begin(night):
		open_night(night)


## Fades to a night, after `delay` seconds. `nights` is the way to one that may replace another.
func open_night(night: Night, delay: float = 0.0) -> void:
	await _behind_curtain(cut_to.bind(&"night", NightScreen.arguments(night)), delay)


## Closes every screen, has `swap` replace her files, and goes on from the new ones. `swap` gives
## why it could not, or nothing.
func replace_files(swap: Callable, words_when_done: String) -> void:
	_close_files()
	var problem: String = swap.call()
	_read_files()
	if problem:
		Notices.tell(tr("Your files cannot be replaced: {cause}.").format({"cause": problem}))
		return
	if screen == null:
		await _handover.taken
	StoredFiles.tell_when_saved(words_when_done)


## Whether a notification says that the player has turned away.
func pauses_on(what: int) -> bool:
	var has_lost_focus: bool = what == NOTIFICATION_WM_WINDOW_FOCUS_OUT
	return what == NOTIFICATION_APPLICATION_PAUSED or (has_lost_focus and pauses_without_focus)


## Whether closing the game now would interrupt play.
func is_under_way() -> bool:
	return _open_screens().any(func(each: Screen) -> bool: return each.is_under_way())


## The one that she is in, if any.
func open_room() -> OnlineRoom:
	for each: Screen in _open_screens():
		if each is NightScreen:
			return OnlineRoom.of((each as NightScreen).night)
	return null


## Quits, but asks first if friends rely on her game, or something could not be saved.
func ask_to_quit() -> void:
	if not await covens.may_quit(open_room()):
		return
	StoredFiles.store_all()
	Storage.retry()
	Storage.finish()
	var words: String = tr(
		"Your latest progress cannot be saved: {cause}. It is lost unless you have backed it up."
	)
	words = words.format({"cause": Storage.failure()})
	if (
		not Storage.failure()
		or await Question.ask(self, tr("Quit, and lose it?"), words, tr("Quit"), tr("Stay"))
	):
		quit()


## Stores what is open and quits. Sounds that the mixer still holds would be reported as leaks.
func quit(status: int = 0) -> void:
	_close_files()
	await get_tree().process_frame
	OS.delay_msec(AUDIO_LETS_GO_MSEC)
	for _frame: int in 3:
		await get_tree().process_frame
	get_tree().quit(status)


func _open_screens() -> Array:
	return _covered.keys() + ([screen] if screen else [])


## Of two changes asked for during one fade, the first wins.
func _behind_curtain(change: Callable, delay: float = 0.0) -> void:
	if not _curtain.is_closing:
		await _curtain.close(delay)
		# Another copy may have taken over meanwhile.
		if screen != null:
			change.call()
		_curtain.part()


func _enter(screen_name: StringName, arguments: Callable) -> void:
	var came_from: StringName = screen.screen_name if screen else &""
	Notices.drop_reply()
	screen = Screens.make(screen_name, self, arguments)
	screen.came_from = came_from
	add_child(screen)
	screen_changed.emit()


func _cover_with(screen_name: StringName, arguments: Callable) -> void:
	_covered[screen] = get_viewport().gui_get_focus_owner()
	screen.hide()
	screen.set_process_unhandled_input(false)
	_enter(screen_name, arguments)


func _uncover() -> void:
	Notices.drop_reply()
	_take_away(screen)
	screen = _covered.keys().back()
	screen.show()
	screen.set_process_unhandled_input(true)
	if is_instance_valid(_covered[screen]):
		_covered[screen].grab_focus()
	_covered.erase(screen)
	screen_changed.emit()


func _leave_all() -> void:
	if screen != null:
		_take_away(screen)
	for covered: Screen in _covered:
		_take_away(covered)
	_covered.clear()


func _take_away(old: Screen) -> void:
	old.leave()
	remove_child(old)
	old.queue_free()


func _open_files() -> void:
	var jam: String = Storage.finish_swap()
	if jam:
		_handover.wait_for_swap(jam)
		return
	StoredFiles.warn_if_unwritable()
	Interface.begin(content)
	Notices.tell_retired(content.retired_keys())
	_open_profile()
	_open_shelf()
	recordings = Recordings.open()
	covens.begin()
	nights.open_first_screen()


func _read_files() -> void:
	Settings.read_afresh()
	_open_files()


func _close_files() -> void:
	StoredFiles.store_all()
	Interface.end()
	_leave_all()
	screen = null
	shelf = null


func _stand_down() -> void:
	covens.is_standing_down = true
	_close_files()
	Storage.stand_down()


func _on_go_back_requested() -> void:
	if screen == null or is_instance_valid(Question.current):
		Actions.tap(&"ui_cancel")
	else:
		screen.answer_back_button()


func _on_files_dropped(paths: PackedStringArray) -> void:
	if screen != null and not is_instance_valid(Question.current):
		screen.take_file(paths[0])


func _open_profile() -> void:
	profile = Profile.open(content) if switches.shots().is_empty() else Profile.scratch(content)
	if not profile.hidden.is_empty():
		var words: String = tr(
			"Your profile names things that this game lacks. They are hidden, and kept: %s."
		)
		Notices.tell(words % ", ".join(profile.hidden))


## Shots and tours leave the player's games alone.
func _open_shelf() -> void:
	if switches.shots().is_empty() and switches.tour() == 0:
		shelf = ShelfStore.open(content, Shelves.clock)
	else:
		shelf = ShelfStore.scratch(content, Shelves.clock)


func _refuse(problem: String) -> void:
	printerr(problem)
	# Nobody is there to read a card.
	if DisplayServer.get_name() == "headless" or "--dev" in OS.get_cmdline_user_args():
		get_tree().quit(1)
		return
	var card: ProblemCard = PROBLEM_CARD.instantiate()
	add_child(card)
	card.explain(problem)
	card.quit_wanted.connect(get_tree().quit.bind(1))
	_handover.wanted.connect(card.quit_wanted.emit)


func _allow_turning() -> void:
	if OS.has_feature("mobile"):
		var any_way: bool = screen.may_stand_upright()
		DisplayServer.screen_set_orientation(
			DisplayServer.SCREEN_SENSOR if any_way else DisplayServer.SCREEN_SENSOR_LANDSCAPE
		)


func _scale_menus() -> void:
	var factor: float = PixelScale.for_window(get_window())
	if get_window().content_scale_factor != factor:
		get_window().content_scale_factor = factor
