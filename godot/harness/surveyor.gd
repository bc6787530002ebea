extends Node
## Under the `survey` switch: prints what the game costs in time and memory, and quits. Linux only.

const NIGHTS: int = 10
const STEPS_A_NIGHT: int = 5 * 60 * 60
const LATE_WAVE: int = 28
const FRAMES_TIMED: int = 1800
const USEC_A_FRAME: int = 16667

var _frame_began: int = 0
var _frame_costs: PackedFloat64Array = []

@onready var _harness: Harness = get_parent()


func _ready() -> void:
	set_process(false)
	if not _harness.game.switches.is_survey():
		return
	_harness.game.pauses_without_focus = false
	await _harness.until_ready()
	print("First screen: %.2f s, %d MB" % [Time.get_ticks_msec() / 1000.0, _megabytes("VmRSS")])
	await _time_late_frames(0)
	await _weigh_nights()
	print("Most memory: %d MB" % _megabytes("VmHWM"))
	# Last, so that the memory above is that of solo play.
	await _time_late_frames(1)
	print("Most memory with a couch: %d MB" % _megabytes("VmHWM"))
	_harness.game.quit()


## This node is processed last, and what is deferred runs after the HUD has redrawn.
func _process(_delta: float) -> void:
	_end_frame.call_deferred()


func _end_frame() -> void:
	var cost: int = Time.get_ticks_usec() - _frame_began
	_frame_costs.append(cost / 1000.0)
	# Frames keep real time, so that the synth has a real frame's sound to make.
	OS.delay_usec(maxi(USEC_A_FRAME - cost, 0))


## Nothing is drawn meanwhile, which leaves the driver's time out.
func _time_late_frames(guests: int) -> void:
	_begin(["--seed=123", "--wave=%d" % LATE_WAVE, "--set=party.speaker.health=100000"])
	_harness.seat_bots(guests)
	_frame_costs.clear()
	await _harness.frames(2)
	_harness.draw(false)
	set_process(true)
	for _frame: int in FRAMES_TIMED:
		await get_tree().process_frame
		_frame_began = Time.get_ticks_usec()
	set_process(false)
	_harness.draw(true)
	_frame_costs.sort()
	var total: float = 0.0
	for cost: float in _frame_costs:
		total += cost
	var count: int = _frame_costs.size()
	var costs: Array[float] = [
		_frame_costs[count / 2], total / count, _frame_costs[count * 99 / 100]
	]
	var text: String = "A frame at wave %d, %d on the couch: median %.2f ms, mean %.2f ms, p99 %.2f ms"
	print(text % ([_harness.state()["wave"], guests + 1] + costs))


func _weigh_nights() -> void:
	var weights: PackedStringArray = []
	for night: int in NIGHTS:
		_begin(["--seed=%d" % night])
		for _leg: int in 10:
			_harness.advance(STEPS_A_NIGHT / 10)
			await _harness.frames(2)
		await _harness.game.open(&"bedroom")
		await _harness.frames(2)
		weights.append(str(_megabytes("VmRSS")))
	print("After each of %d nights: %s MB" % [NIGHTS, ", ".join(weights)])


func _begin(arguments: PackedStringArray) -> void:
	var switches: Switches = Switches.from_arguments(
		arguments + PackedStringArray(["--bot=skilled"])
	)
	var night: Night = Night.begin(Content.read(switches), switches, switches.seed())
	_harness.game.cut_to(&"night", NightScreen.arguments(night))


func _megabytes(figure: String) -> int:
	var status: FileAccess = FileAccess.open("/proc/self/status", FileAccess.READ)
	while not status.eof_reached():
		var line: String = status.get_line()
		if line.begins_with(figure):
			return line.to_int() * 1024 / 1_000_000
	return 0
