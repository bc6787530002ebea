class_name StoneRow
extends HBoxContainer
## A stone that is still wild: its wave, what lives there, and the gift that a detour would earn.


func show_stone(number: int, stone: Stone) -> void:
	(%Number as Label).text = str(number)
	(%Sigil as TextureRect).texture = Sigils.of(stone.animal.id)
	(%Animal as Label).text = "%s, %s" % [tr(stone.animal.name), Roles.one(stone.animal.role)]
	var lines: PackedStringArray = []
	if stone.gift:
		lines.append(Words.explained(stone.gift))
	if stone.duet:
		var partner: String = Words.within(stone.duet.partner.name)
		lines.append(tr("A duet with your {partner}!").format({"partner": partner}))
	(%Gift as Label).text = "\n".join(lines)
	(%Gift as Label).visible = not lines.is_empty()
