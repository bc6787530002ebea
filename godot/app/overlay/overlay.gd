class_name Overlay
extends CanvasLayer
## The debug overlay of a development run: what frames cost, what is in the night, and its logs.

const TOGGLE_KEY: Key = KEY_F3
const FREEZE_KEY: Key = KEY_F4
const STEP_KEY: Key = KEY_F5
const STEP_SECONDS: float = 1.0 / 60.0
const MSEC_BETWEEN_REDRAWS: int = 200
const STALLS_SHOWN: int = 4

@export var game: Game

var timings: Timings = Timings.new()
var playtest: PlaytestLog = PlaytestLog.new()

var _night: Night
var _drawn_at_msec: int = 0

@onready var panel: Control = %Panel
@onready var live_tuning: LiveTuning = %LiveTuning
@onready var readout: Label = %Readout
@onready var _stalls: Label = %Stalls
@onready var _graph: FrameGraph = %Graph
@onready var _freeze: Button = %Freeze
@onready var _step: Button = %Step
@onready var _save: Button = %Save


func _ready() -> void:
	_freeze.pressed.connect(toggle_freeze)
	_step.pressed.connect(step)
	_save.pressed.connect(save_playtest)
	_graph.timings = timings
	panel.hide()


func _process(_delta: float) -> void:
	if game.screen == null or not is_development_run():
		return
	var screen: NightScreen = game.night_screen
	if screen != null and screen.night != _night:
		_night = screen.night
		playtest = PlaytestLog.new()
	timings.note_frame(screen)
	if screen != null:
		playtest.follow(screen.seat, timings)
	if panel.visible and Time.get_ticks_msec() - _drawn_at_msec >= MSEC_BETWEEN_REDRAWS:
		_redraw()


func _unhandled_key_input(event: InputEvent) -> void:
	var key: InputEventKey = event
	if not key.pressed or game.screen == null or not is_development_run():
		return
	match key.keycode:
		TOGGLE_KEY when not key.echo:
			toggle()
		FREEZE_KEY when not key.echo:
			toggle_freeze()
		STEP_KEY:
			step()


## Whether the game was started from its project, or with the `dev` switch.
func is_development_run() -> bool:
	return OS.has_feature("editor") or game.switches.is_dev()


func toggle() -> void:
	panel.visible = not panel.visible
	_redraw()


func toggle_freeze() -> void:
	if game.night_screen != null:
		game.night_screen.is_held = not game.night_screen.is_held
		panel.show()
		_redraw()


## Freezes the night, and plays one step of it.
func step() -> void:
	if game.night_screen != null:
		game.night_screen.is_held = true
		game.night_screen.play_frame(STEP_SECONDS)
		panel.show()
		_redraw()


func save_playtest() -> void:
	if _night != null:
		Files.offer("playtest-%s.csv" % _night.seed(), playtest.as_csv().to_utf8_buffer())


func _redraw() -> void:
	_drawn_at_msec = Time.get_ticks_msec()
	var screen: NightScreen = game.night_screen
	var lines: PackedStringArray = timings.summary()
	if screen != null:
		lines.append_array(_describe(screen.seat))
	readout.text = "\n".join(lines)
	_stalls.text = "Stalls: %d" % timings.stall_count
	for stall: String in timings.stalls.slice(-STALLS_SHOWN):
		_stalls.text += "\n" + stall
	_freeze.text = "F4 Run" if screen != null and screen.is_held else "F4 Freeze"
	_freeze.disabled = screen == null
	_step.disabled = screen == null
	_save.text = "Save log (%d)" % playtest.rows.size()
	_save.disabled = playtest.rows.is_empty()
	_graph.queue_redraw()


func _describe(seat: Seat) -> PackedStringArray:
	var counts: PackedStringArray = ["step %d" % seat.night().steps_played()]
	for gauge: Gauge in seat.counts():
		counts.append("%s %d" % [gauge.name, gauge.count])
	var lines: PackedStringArray = [", ".join(counts)]
	for side: SideStrength in seat.strengths():
		lines.append("%s: %d fighters, value %d" % [side.side, side.fighters, roundi(side.value)])
	return lines
