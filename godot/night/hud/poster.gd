class_name Poster
extends PanelContainer
## Names this set's headliner, the wave that it comes with, and its dream.

@onready var _sigil: TextureRect = $Line/Sigil
@onready var _billing: Label = $Line/Lines/Billing
@onready var _dream: Label = $Line/Lines/Dream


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
		_dream.text = tr("It dreams of the {dream}").format({"dream": Words.within(bill.dream.name)})
	else:
		_dream.text = tr("It has had its dream")
