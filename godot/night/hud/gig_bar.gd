class_name GigBar
extends PanelContainer
## A headliner's gig: how near it is to being won, whether its heart is open, and the time left.

const URGENT_SECONDS: float = 15.0

@export var closed: Color = Color(0.72, 0.3, 0.58)
@export var open: Color = Color(1.0, 0.45, 0.85)
@export var urgent: Color = Color(1.0, 0.45, 0.5)

## Null while it is hidden.
var _gig: Gig

@onready var _sigil: TextureRect = %GigSigil
@onready var _name: Label = %GigName
@onready var _clock: Label = %GigClock
@onready var _affection: Meter = %Affection
@onready var _ajar: Meter = %Ajar
@onready var _advice: Label = %GigAdvice


## It hides unless a headliner is on.
func show_bill(bill: Bill) -> void:
	_gig = bill.gig if bill else null
	visible = _gig != null
	if not visible:
		return
	_sigil.texture = Sigils.of(bill.legend.id)
	_name.text = tr("The great {legend}").format({"legend": Words.within(bill.legend.name)})
	_clock.text = tr("Finale") if _gig.is_finale else Words.minutes(ceilf(_gig.seconds))
	var is_urgent: bool = not _gig.is_finale and _gig.seconds < URGENT_SECONDS
	_clock.modulate = urgent if is_urgent else Color.WHITE
	_affection.full = open if _gig.is_open else closed
	if _gig.is_open:
		_advice.text = tr("Its heart is open: throw!")
	elif is_urgent:
		_advice.text = tr("It will flatten the soundsystem!")
		_advice.modulate = urgent
	else:
		var counters: String = Roles.many(bill.legend.weakness)
		_advice.text = tr("Open it with {counters} or a drop").format({"counters": counters})
		_advice.modulate = Color.WHITE


## Follows the gig that it was last shown.
func move(throb: float) -> void:
	if _gig == null:
		return
	_affection.share = _gig.affection
	_ajar.share = 1.0 if _gig.is_open else _gig.ajar
	if _gig.is_open:
		_advice.modulate = open.lerp(Color.WHITE, throb)
