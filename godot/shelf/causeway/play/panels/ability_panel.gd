class_name CausewayAbilityPanel
extends PanelContainer
## The ability or the chosen spell, and how soon it is ready.


func show_ability(ability: CausewayAbilityInfo) -> void:
	var is_ready: bool = ability.ready_in == 0
	var charge: CausewayMeter = %Charge
	charge.share = 1.0 - float(ability.ready_in) / maxi(ability.cooldown, 1)
	charge.colour = CausewayInks.MAGIC.darkened(0.0 if ability.can_cast else 0.45)
	(%Name as Label).text = ability.card.name
	(%State as Label).text = _state_of(ability)
	(%State as Label).self_modulate = CausewayInks.GOOD if is_ready else CausewayInks.QUIET
	tooltip_text = ability.card.text
	CausewayKeys.label(%Key, "ability")
	CausewayKeys.label(%NextKey, "next_spell")
	(%Cycle as Control).visible = ability.known > 1 and (%NextKey as Control).visible


func _state_of(ability: CausewayAbilityInfo) -> String:
	if ability.ready_in:
		return tr("Ready in %d") % ability.ready_in
	return tr("Costs %d HP") % ability.cost if ability.cost else tr("Ready")
