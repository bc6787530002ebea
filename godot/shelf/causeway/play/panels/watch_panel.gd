class_name CausewayWatchPanel
extends PanelContainer
## The pause and the speed of a recorded run.

const SPEEDS: Array[float] = [0.5, 1.0, 2.0, 4.0, 8.0]

var _step: int = SPEEDS.find(1.0)
var _is_paused: bool = false


func _ready() -> void:
	(%Slower as Button).pressed.connect(_shift.bind(-1))
	(%Faster as Button).pressed.connect(_shift.bind(1))
	(%Pause as Button).pressed.connect(_toggle)
	_shift(0)


## The run's seconds to one of the watcher's.
func speed() -> float:
	return 0.0 if _is_paused else SPEEDS[_step]


## The controls that would play the run work the recording instead.
func obey(action: String) -> void:
	match action:
		"left", "nudge_left":
			_shift(-1)
		"right", "nudge_right":
			_shift(1)
		"wait":
			_toggle()


func show_share(share: float) -> void:
	(%Progress as CausewayMeter).share = share


func _shift(steps: int) -> void:
	_step = clampi(_step + steps, 0, SPEEDS.size() - 1)
	(%Speed as Label).text = "x" + String.num(SPEEDS[_step]).trim_suffix(".0")


func _toggle() -> void:
	_is_paused = not _is_paused
	# Translated.
	(%Pause as Button).text = "Play" if _is_paused else "Pause"
