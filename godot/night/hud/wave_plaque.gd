class_name WavePlaque
extends PanelContainer
## The coming wave: which it is, whose stone it is bound for, and how soon it lands.

const URGENT_SECONDS: float = 10.0
const ARENA: Dictionary[String, String] = {
	"fighting": "Arena", "won": "Arena: won", "lost": "Arena: lost"
}

@export var urgent: Color = Color(1.0, 0.45, 0.5)

@onready var _native: TextureRect = %Native
@onready var _name: Label = %WaveName
@onready var _countdown: Label = %Countdown
@onready var _pulse: PulseBar = %Pulse


func show_night(night: Night) -> void:
	var left: float = night.countdown()
	var next: PackedStringArray = night.next_area()
	var is_coming: bool = left >= 0.0 and night.arena() == "" and not night.is_over()
	_name.text = _wave_name(night) if is_coming else _standing(night)
	_native.visible = is_coming and not next.is_empty()
	_countdown.visible = is_coming
	_pulse.visible = is_coming
	if _native.visible:
		_native.texture = Sigils.of(next[2])
	_countdown.text = Words.minutes(ceilf(left))
	_countdown.modulate = urgent if left < URGENT_SECONDS else Color.WHITE
	_pulse.share = night.pulse_share()


func _wave_name(night: Night) -> String:
	if night.wave() < night.dawn_wave():
		return tr("Wave %d/%d in") % [night.wave() + 1, night.dawn_wave()]
	return tr("Wave %d in") % (night.wave() + 1) if night.saw_dawn() else tr("Dawn in")


func _standing(night: Night) -> String:
	if night.arena() in ARENA:
		return tr(ARENA[night.arena()])
	return (
		tr("The party's over") if night.is_over() else Prompts.spell_out("{fly}: leave the decks")
	)
