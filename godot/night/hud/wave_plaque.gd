class_name WavePlaque
extends PanelContainer
## The coming wave: which it is, how soon it lands, and who comes with it.

const URGENT_SECONDS: float = 10.0
const CROWN: Texture2D = preload("res://assets/baked/icons/legend.png")
## Translated.
const STANDINGS: Dictionary[int, String] = {
	HudFigures.DAWN: "Dawn in",
	HudFigures.OVER: "The party's over",
	HudFigures.FIGHTING: "Arena",
	HudFigures.FIGHT_WON: "Arena: won",
	HudFigures.FIGHT_LOST: "Arena: lost",
}

@export var urgent: Color = Color(1.0, 0.45, 0.5)

## In a fight it leaves out who comes next.
var is_terse: bool = false
var controller: Controller

@onready var _name: Label = %WaveName
@onready var _countdown: Label = %Countdown
@onready var _pulse: Meter = %Pulse
@onready var _coming: Control = %Coming
@onready var _gatecrashers: IconRow = %Gatecrashers
@onready var _count: Label = %Count
@onready var _counter: TextureRect = %Counter
@onready var _counters: Label = %Counters


func show_night(night: Night, figures: HudFigures) -> void:
	var countdown: Countdown = figures.countdown
	# The gig's bar takes its place.
	visible = figures.plaque != HudFigures.HEADLINER
	if not visible:
		return
	_name.text = _words_for(figures.plaque, night)
	_countdown.visible = countdown != null
	_pulse.visible = countdown != null
	_coming.visible = countdown != null and countdown.count > 0 and not is_terse
	if _coming.visible:
		_show_gatecrashers(countdown)
	if countdown:
		_countdown.text = Words.minutes(ceilf(countdown.seconds))
		_countdown.modulate = urgent if countdown.seconds < URGENT_SECONDS else Color.WHITE


## `countdown` may be null.
func move(countdown: Countdown) -> void:
	if countdown:
		_pulse.share = countdown.pulse


func _show_gatecrashers(countdown: Countdown) -> void:
	var sigils: Array[Texture2D] = []
	for animal: Animal in countdown.gatecrashers:
		sigils.append(Sigils.of(animal.id))
	if countdown.has_headliner:
		sigils.push_front(CROWN)
	_gatecrashers.show_icons(sigils, sigils.size())
	_count.text = "x%d" % countdown.count
	var weakness: String = countdown.gatecrashers[0].weakness
	_counter.texture = Roles.ICONS[weakness]
	_counters.text = tr("Bring {counters}").format({"counters": Roles.many(weakness)})


func _words_for(plaque: int, night: Night) -> String:
	match plaque:
		HudFigures.WAITING:
			# Translated.
			return Prompts.spell_out("{fly}: leave the decks", controller)
		HudFigures.WAVE_BEFORE_DAWN:
			return tr("Wave %d/%d in") % [night.wave() + 1, night.dawn_wave()]
		HudFigures.WAVE_AFTER_DAWN:
			return tr("Wave %d in") % (night.wave() + 1)
	return tr(STANDINGS[plaque])
