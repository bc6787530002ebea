class_name CausewayInspector
extends PanelContainer
## Tells of one cell: the monster there, with the odds against it, and whatever else.

const RANKS: Dictionary[int, Color] = {
	CausewayActorInfo.RANK_COMMON: CausewayInks.PLAIN,
	CausewayActorInfo.RANK_ELITE: CausewayInks.GOLD,
	CausewayActorInfo.RANK_BOSS: CausewayInks.BAD,
	CausewayActorInfo.RANK_FINAL: CausewayInks.BAD,
}
const LIKENESS: Vector2 = Vector2(28, 28)
const PORTRAIT: Vector2 = Vector2(42, 42)


## `found` is null for a cell that was never seen. A monster's ways are told only `in_full`.
func show_cell(found: CausewayCellInfo, with_things: bool, in_full: bool) -> void:
	var foe: CausewayFoeInfo = found.foe if found else null
	(%Unseen as Control).visible = found == null
	(%Foe as Control).visible = foe != null
	(%Things as CausewayCardList).show_cards(found.things if found and with_things else [])
	(%Ways as Control).visible = in_full
	if foe:
		_show_foe(foe)


func _show_foe(foe: CausewayFoeInfo) -> void:
	var actor: CausewayActorInfo = foe.actor
	(%Likeness as StripPicture).sprite = actor.sprite.replace("boss_", "portrait_")
	(%Likeness as Control).custom_minimum_size = PORTRAIT if actor.is_boss else LIKENESS
	(%Name as Label).text = actor.name
	(%Name as Label).self_modulate = RANKS[actor.rank]
	(%Health as CausewayMeter).show_count(actor.hp, actor.max_hp)
	(%Life as CausewayChip).show_word("%d/%d" % [actor.hp, actor.max_hp])
	(%Attack as CausewayChip).show_word(str(actor.attack))
	(%Die as CausewayChip).show_word(tr("d%d") % foe.die)
	_show_status(%Poison, actor.poison)
	_show_status(%Stun, actor.stun)
	var odds: Array[int] = [roundi(foe.hit_chance * 100.0), roundi(foe.hurt_chance * 100.0)]
	(%Odds as Label).text = tr("You hit %d%%. It hits %d%%.") % odds
	(%Ways as Label).text = foe.text


func _show_status(chip: CausewayChip, turns: int) -> void:
	chip.show_word(str(turns))
	chip.visible = turns > 0
