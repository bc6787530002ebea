class_name Banner
extends VBoxContainer
## A line across the screen for the night's big moments.

const SECONDS: float = 3.0
const FADE: float = 0.4
const GOOD: Array[String] = ["wave", "cleared", "dawn", "blessed"]
## Each moment's headline, and the smaller line under it. Lesser moments have only that.
const LINES: Dictionary[String, Array] = {
	"wave": ["Wave {wave}", ""],
	"cleared": ["", "The clearing joins the party!"],
	"soundsystem_lost": ["", "A soundsystem has fallen: the enraged grow bolder"],
	"speaker_lost": ["", "A speaker is down at home!"],
	"knocked_out": ["Knocked out!", "The beat speeds up"],
	"blessed": ["{name}", "{text}"],
	"weighed_down": ["", "Your stack drags you down"],
	"restless": ["", "A legend misses its kin"],
	"angry": ["A legend wakes!", ""],
	"dawn": ["Dawn!", ""],
	"over": ["The party's over", ""],
}

@export var good: Color = Color(1.0, 0.93, 0.75)
@export var bad: Color = Color(1.0, 0.5, 0.56)

var _left: float = 0.0

@onready var _labels: Array[Label] = [%Headline, %Detail]


func announce(moment: String, night: Night) -> void:
	if not moment in LINES:
		return
	var is_outranked: bool = _left > FADE and _labels[0].visible and LINES[moment][0] == ""
	if is_outranked:
		return
	var facts: Dictionary = night.buffs().back() if moment == "blessed" else {"wave": night.wave()}
	for line: int in _labels.size():
		_labels[line].visible = LINES[moment][line] != ""
		_labels[line].text = tr(LINES[moment][line]).format(facts)
	modulate = good if moment in GOOD else bad
	_left = SECONDS


func run(seconds: float) -> void:
	_left = maxf(_left - seconds, 0.0)
	modulate.a = minf(minf(_left, (SECONDS - _left) * 3.0) / FADE, 1.0)
	visible = _left > 0.0
