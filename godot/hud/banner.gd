class_name Banner
extends Label
## A line across the screen for the night's big moments.

const SECONDS: float = 3.0
const FADE: float = 0.4
const GOOD: Array[String] = ["wave", "cleared", "dawn", "blessed"]
const LINES: Dictionary[String, String] = {
	"wave": "Wave {wave}",
	"cleared": "The clearing joins the party!",
	"soundsystem_lost": "A soundsystem has fallen",
	"speaker_lost": "A speaker is down at home!",
	"knocked_out": "Knocked out! The beat speeds up",
	"blessed": "{buff}",
	"weighed_down": "Your stack drags you down",
	"restless": "A legend misses its kin",
	"angry": "A legend wakes in a fury!",
	"dawn": "Dawn!",
	"over": "The party's over",
}

@export var good: Color = Color(1.0, 0.86, 0.5)
@export var bad: Color = Color(1.0, 0.42, 0.48)

var _left: float = 0.0


func announce(moment: String, night: Night) -> void:
	if moment in LINES:
		text = tr(LINES[moment]).format({"wave": night.wave(), "buff": night.newest_buff_text()})
		self_modulate = good if moment in GOOD else bad
		_left = SECONDS


func run(seconds: float) -> void:
	_left = maxf(_left - seconds, 0.0)
	modulate.a = minf(minf(_left, (SECONDS - _left) * 3.0) / FADE, 1.0)
