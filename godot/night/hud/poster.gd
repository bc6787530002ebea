class_name Poster
extends PanelContainer
## Names this set's headliner, the wave that it comes with, and its dream.

## Whether it takes the width that it is given, and not that of its words.
@export var wraps: bool = false

@onready var _sigil: TextureRect = $Line/Sigil
@onready var _billing: Label = $Line/Lines/Billing
@onready var _dream: Label = $Line/Lines/Dream


func _ready() -> void:
	for line: Label in [_billing, _dream]:
		line.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART if wraps else TextServer.AUTOWRAP_OFF


## It hides if there is no bill, and once the headliner is on.
func show_bill(bill: Bill) -> void:
	visible = bill != null and bill.gig == null
	if not visible:
		return
	var blanks: Dictionary = {"wave": bill.wave, "legend": Words.within(bill.legend.name)}
	_sigil.texture = Sigils.of(bill.legend.id)
	_billing.text = tr("Wave {wave}: the great {legend}").format(blanks)
	_dream.visible = bill.dream != null or bill.has_had_its_dream
	if bill.dream:
		_dream.text = tr("Bring its dream: the {dream}").format(
			{"dream": Words.within(bill.dream.name)}
		)
	else:
		_dream.text = tr("It needs fewer letters now")
