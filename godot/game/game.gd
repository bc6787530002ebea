class_name Game
extends Node
## Reads the switches and the config, then plays one night after another.

const NIGHT_SCREEN: PackedScene = preload("res://godot/night/night_screen.tscn")
const PROBLEM_CARD: PackedScene = preload("res://godot/cards/problem_card.tscn")
## Loaded only when wanted: the door names this class, so preloading it would make a cycle.
const DOOR: String = "res://godot/door/door.tscn"

const AUDIO_LETS_GO_MSEC: int = 200

## Set before the game enters the tree to start it with other switches than the player's.
var switches: Switches
var content: Content
var records: Records
var screen: NightScreen
var door: Door


func _ready() -> void:
	get_tree().auto_accept_quit = false
	get_window().close_requested.connect(quit)
	get_window().size_changed.connect(_scale_menus)
	_scale_menus()
	if switches == null:
		switches = _players_switches()
	content = Content.read(switches)
	var problem: String = switches.problem + content.problem()
	if not problem.is_empty():
		_refuse(problem)
		return
	records = Records.open()
	begin_night(switches.seed())
	if switches.is_dev():
		door = (load(DOOR) as PackedScene).instantiate()
		door.game = self
		add_child(door)


## Begins the night of a seed, or with none, of a new one.
func begin_night(night_seed: String) -> void:
	if screen != null:
		screen.leave()
	screen = NIGHT_SCREEN.instantiate()
	screen.night = Night.begin(content, switches, night_seed if night_seed else str(randi()))
	screen.records = records
	screen.another_night_wanted.connect(begin_night, CONNECT_DEFERRED)
	screen.quit_wanted.connect(quit, CONNECT_DEFERRED)
	add_child(screen)


## Stores the night and quits. Sounds that the mixer still holds would be reported as leaks.
func quit(status: int = 0) -> void:
	if screen != null:
		screen.leave()
		screen = null
	await get_tree().process_frame
	OS.delay_msec(AUDIO_LETS_GO_MSEC)
	for _frame: int in 3:
		await get_tree().process_frame
	get_tree().quit(status)


func _players_switches() -> Switches:
	if OS.has_feature("web"):
		return Switches.from_query(str(JavaScriptBridge.eval("location.search")))
	return Switches.from_arguments(OS.get_cmdline_user_args())


func _refuse(problem: String) -> void:
	printerr(problem)
	# Nobody is there to read a card.
	if DisplayServer.get_name() == "headless" or "--dev" in OS.get_cmdline_user_args():
		get_tree().quit(1)
		return
	var card: ProblemCard = PROBLEM_CARD.instantiate()
	add_child(card)
	card.explain(problem)


func _scale_menus() -> void:
	var factor: float = PixelScale.for_window(get_window())
	if get_window().content_scale_factor != factor:
		get_window().content_scale_factor = factor
