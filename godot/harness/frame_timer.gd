class_name FrameTimer
extends Node
## Times the game's own work in the frames of a finale. Nothing is drawn meanwhile, which leaves
## the driver's time out.

## The night is the first from seed 1 up that has a finale.
const SEEDS: int = 12
## A new screen has all its effects and loops to render, which a night has long since done.
const FRAMES_TO_WARM_UP: int = 1800
## With no display the window is tiny, and would show next to nothing.
const WINDOW: Vector2i = Vector2i(1280, 720)
const MOST_FRAMES: int = 1800
const USEC_A_FRAME: int = 16667

var _frame_began: int = 0
var _costs: PackedFloat64Array = []
var _dancers: PackedFloat64Array = []

@onready var _harness: Harness = get_parent()


func _ready() -> void:
	set_process(false)


## This node is processed last, and what is deferred runs after the HUD has redrawn.
func _process(_delta: float) -> void:
	_end_frame.call_deferred()


## Gives the `frames` that came before dawn, their `median_ms`, `mean_ms` and `p99_ms`, the median
## of the `dancers` in view, and `baseline_ms`. It is empty if the finale never comes.
func time_the_finale(guests: int) -> Dictionary:
	if DisplayServer.get_name() == "headless":
		get_window().size = WINDOW
	if not _stage(guests):
		return {}
	await _harness.frames(2)
	var was_drawing: bool = RenderingServer.render_loop_enabled
	_harness.draw(false)
	await _time_frames()
	var baseline: PackedFloat64Array = NightStaging.time_the_baseline()
	_harness.draw(was_drawing)
	return {
		"frames": _costs.size(),
		"median_ms": _percentile(_costs, 0.5),
		"mean_ms": _mean(_costs),
		"p99_ms": _percentile(_costs, 0.99),
		"dancers": _percentile(_dancers, 0.5),
		"baseline_ms": _percentile(baseline, 0.5),
	}


func _stage(guests: int) -> bool:
	for night_seed: int in range(1, SEEDS + 1):
		var switches: Switches = Switches.from_arguments(["--seed=%d" % night_seed])
		var night: Night = Night.begin(Content.read(switches), switches, switches.seed())
		if NightStaging.stage(night, "finale", FRAMES_TO_WARM_UP):
			_harness.game.cut_to(&"night", NightScreen.arguments(night))
			_harness.rush(FRAMES_TO_WARM_UP)
			_harness.seat_bots(guests)
			return true
	return false


func _time_frames() -> void:
	var hud: Hud = _harness.game.night_screen.pane.hud
	_costs.clear()
	_dancers.clear()
	await get_tree().process_frame
	set_process(true)
	while _costs.size() < MOST_FRAMES and hud.figures.plaque == HudFigures.HEADLINER:
		_frame_began = Time.get_ticks_usec()
		await get_tree().process_frame
	set_process(false)


func _end_frame() -> void:
	var cost: int = Time.get_ticks_usec() - _frame_began
	_costs.append(cost / 1000.0)
	var dancers: int = _harness.game.night_screen.world.census()["dancers"]
	_dancers.append(dancers)
	# Frames keep real time, so that the synth has a real frame's sound to make. A browser's do anyway.
	if not OS.has_feature("web"):
		OS.delay_usec(maxi(_frame_began + USEC_A_FRAME - Time.get_ticks_usec(), 0))


func _percentile(values: PackedFloat64Array, share: float) -> float:
	var sorted: PackedFloat64Array = values.duplicate()
	sorted.sort()
	return sorted[roundi((sorted.size() - 1) * share)]


func _mean(values: PackedFloat64Array) -> float:
	var total: float = 0.0
	for value: float in values:
		total += value
	return total / values.size()
