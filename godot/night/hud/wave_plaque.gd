class_name WavePlaque
extends PanelContainer
## The coming wave: which it is, whose stone it is bound for, and how soon it lands.

const URGENT_SECONDS: float = 10.0
## Translated.
const STANDINGS: Dictionary[int, String] = {
	HudFigures.DAWN: "Dawn in",
	HudFigures.OVER: "The party's over",
	HudFigures.FIGHTING: "Arena",
	HudFigures.FIGHT_WON: "Arena: won",
	HudFigures.FIGHT_LOST: "Arena: lost",
}

@export var urgent: Color = Color(1.0, 0.45, 0.5)

@onready var _native: TextureRect = %Native
@onready var _name: Label = %WaveName
@onready var _countdown: Label = %Countdown
@onready var _pulse: PulseBar = %Pulse


func show_night(night: Night, figures: HudFigures) -> void:
	var countdown: Countdown = figures.countdown
	_name.text = _words_for(figures.plaque, night)
	_native.visible = countdown != null and countdown.native != null
	_countdown.visible = countdown != null
	_pulse.visible = countdown != null
	if _native.visible:
		_native.texture = Sigils.of(countdown.native.id)
	if countdown:
		_countdown.text = Words.minutes(ceilf(countdown.seconds))
		_countdown.modulate = urgent if countdown.seconds < URGENT_SECONDS else Color.WHITE
		_pulse.share = countdown.pulse


func _words_for(plaque: int, night: Night) -> String:
	match plaque:
		HudFigures.WAITING:
			# Translated.
			return Prompts.spell_out("{fly}: leave the decks")
		HudFigures.WAVE_BEFORE_DAWN:
			return tr("Wave %d/%d in") % [night.wave() + 1, night.dawn_wave()]
		HudFigures.WAVE_AFTER_DAWN:
			return tr("Wave %d in") % (night.wave() + 1)
	return tr(STANDINGS[plaque])
