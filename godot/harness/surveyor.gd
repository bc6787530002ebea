extends Node
## Under the `survey` switch: prints what the game costs in time and memory, holds each figure
## against its target, and quits. Linux only.

const NIGHTS: int = 10
const STEPS_A_NIGHT: int = 5 * 60 * 60
const MEBIBYTE: float = 1024.0 * 1024.0

const MOST_SECONDS_TO_START: float = 3.0
const MOST_BASELINES: float = 1.0
const MOST_TIMES_SOLO: float = 2.0
const MOST_SPRITE_MEBIBYTES: float = 48.0
## A software renderer keeps its compiler, its shaders and every texture in the game's memory.
const MOST_MEGABYTES: float = 170.0
const MOST_MEGABYTES_WITH_A_DRIVER: float = 400.0
## What the allocator keeps back varies by this much, with nothing leaked.
const MOST_GROWTH: float = 1.02

var _verdicts: PackedStringArray = []

@onready var _harness: Harness = get_parent()


func _ready() -> void:
	if not _harness.game.switches.is_survey():
		return
	_harness.game.pauses_without_focus = false
	await _harness.until_ready()
	_hold("Start to the bedroom, s", Time.get_ticks_msec() / 1000.0, MOST_SECONDS_TO_START)
	print("At the first screen: %d MB" % _megabytes("VmRSS"))
	await _weigh_nights()
	_hold("Sprite memory, MiB", NightStaging.sprite_bytes() / MEBIBYTE, MOST_SPRITE_MEBIBYTES)
	# Last, since a finale is staged from several copies of its night.
	await _time_finales()
	print("\n", "\n".join(_verdicts))
	_harness.game.quit()


func _time_finales() -> void:
	var solo: Dictionary = await _time_the_finale(0)
	var couch: Dictionary = await _time_the_finale(1)
	if solo.is_empty() or couch.is_empty():
		push_error("The finale never came.")
		return
	var frame: float = solo["median_ms"]
	var baseline: float = solo["baseline_ms"]
	var shared_frame: float = couch["median_ms"]
	_hold("Frame of the finale / baseline", frame / baseline, MOST_BASELINES)
	_hold("Two couch views / solo", shared_frame / frame, MOST_TIMES_SOLO)


func _time_the_finale(guests: int) -> Dictionary:
	var figures: Dictionary = await _harness.time_the_finale(guests)
	if figures:
		var words: String = "%d frames of the finale, with %d on the couch and %d dancers in view:"
		print(words % [figures["frames"], guests + 1, figures["dancers"]])
		words = "  median %.2f ms, mean %.2f ms, p99 %.2f ms."
		print(words % [figures["median_ms"], figures["mean_ms"], figures["p99_ms"]])
		words = "  The baseline took %.2f ms, and the most memory so far is %d MB."
		print(words % [figures["baseline_ms"], _megabytes("VmHWM")])
	return figures


func _weigh_nights() -> void:
	var weights: Array[int] = []
	for night: int in NIGHTS:
		await _play_night(night)
		weights.append(_megabytes("VmRSS"))
	print("After each of %d nights: %s MB" % [NIGHTS, ", ".join(PackedStringArray(weights))])
	var has_a_driver: bool = DisplayServer.get_name() != "headless"
	var limit: float = MOST_MEGABYTES_WITH_A_DRIVER if has_a_driver else MOST_MEGABYTES
	_hold("Most resident memory, MB", _megabytes("VmHWM"), limit)
	var early: float = weights.slice(0, NIGHTS / 2).max()
	var late: float = weights.slice(NIGHTS / 2).max()
	_hold("Memory, last five nights / first five", late / early, MOST_GROWTH)


func _play_night(night_seed: int) -> void:
	var switches: Switches = Switches.from_arguments(["--seed=%d" % night_seed, "--bot=skilled"])
	var night: Night = Night.begin(Content.read(switches), switches, switches.seed())
	_harness.game.cut_to(&"night", NightScreen.arguments(night))
	for _leg: int in 10:
		_harness.advance(STEPS_A_NIGHT / 10)
		await _harness.frames(2)
	await _harness.game.open(&"bedroom")
	await _harness.frames(2)


func _hold(measure: String, figure: float, limit: float) -> void:
	var verdict: String = "holds" if figure <= limit else "MISSED"
	_verdicts.append("%-38s%9.2f  at most %-7s%s" % [measure, figure, String.num(limit), verdict])


func _megabytes(figure: String) -> int:
	var status: FileAccess = FileAccess.open("/proc/self/status", FileAccess.READ)
	while not status.eof_reached():
		var line: String = status.get_line()
		if line.begins_with(figure):
			return line.to_int() * 1024 / 1_000_000
	return 0
