class_name MapRow
extends HBoxContainer
## A row of the map's notes: an icon, a line, and a fainter one under it.


## A stone that is still wild: its wave and area, what lives there, and what a detour would earn.
func show_stone(stone: Stone) -> void:
	var lines: PackedStringArray = []
	if stone.gift:
		lines.append(Words.explained(stone.gift))
	if stone.duet:
		var partner: String = Words.within(stone.duet.partner.name)
		lines.append(tr("A duet with your {partner}!").format({"partner": partner}))
	_show_species(stone.animal, "\n".join(lines))
	(%Place as Label).text = "%d  %s" % [stone.wave, tr(stone.area_name)]
	(%Place as Label).show()


## One of hers: how it fights, and its gift.
func show_animal(slot: StackSlot) -> void:
	if slot.level == Illustrator.BABY:
		var baby: String = tr("Baby {animal}").format({"animal": Words.within(slot.animal.name)})
		var note: String = tr("Babies never fight, and give no gift. Berries make them grow.")
		show_words(Sigils.of(slot.animal.id), baby, note)
	else:
		_show_species(slot.animal, Words.explained(slot.gift) if slot.gift else "")


func show_words(icon: Texture2D, line: String, note: String = "") -> void:
	(%Icon as TextureRect).texture = icon
	(%Line as Label).text = line
	(%Note as Label).text = note
	(%Note as Label).visible = not note.is_empty()


func _show_species(animal: Animal, note: String) -> void:
	show_words(Sigils.of(animal.id), "%s, %s" % [tr(animal.name), Roles.one(animal.role)], note)
	(%Role as TextureRect).texture = Roles.ICONS[animal.role]
	(%Role as TextureRect).show()
