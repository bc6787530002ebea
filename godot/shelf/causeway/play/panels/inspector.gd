class_name CausewayInspector
extends PanelContainer
## Tells of one cell: the monster there, with the odds against it, and whatever else.

const RANKS: Dictionary[String, Color] = {
	"common": CausewayInks.PLAIN,
	"elite": CausewayInks.GOLD,
	"boss": CausewayInks.BAD,
	"final": CausewayInks.BAD,
}
const LIKENESS: Vector2 = Vector2(28, 28)
const PORTRAIT: Vector2 = Vector2(42, 42)


## `found` is as `CausewayRun.inspect` gives it. A monster's ways are told only `in_full`.
func show_cell(found: Dictionary, in_full: bool) -> void:
	var foe: Dictionary = found.get("foe", {})
	(%Unseen as Control).visible = found.is_empty()
	(%Foe as Control).visible = not foe.is_empty()
	(%Things as CausewayCardList).show_cards(found.get("things", []))
	(%Ways as Control).visible = in_full
	if foe:
		_show_foe(foe)


func _show_foe(foe: Dictionary) -> void:
	var is_boss: bool = foe["rank"] in CausewayFigure.BOSS_RANKS
	(%Likeness as StripPicture).sprite = foe["sprite"].replace("boss_", "portrait_")
	(%Likeness as Control).custom_minimum_size = PORTRAIT if is_boss else LIKENESS
	(%Name as Label).text = foe["name"]
	(%Name as Label).self_modulate = RANKS[foe["rank"]]
	(%Health as CausewayMeter).show_count(Vector2i(foe["hp"], foe["max_hp"]))
	(%Life as CausewayChip).show_word("%d/%d" % [foe["hp"], foe["max_hp"]])
	(%Attack as CausewayChip).show_word(str(foe["attack"]))
	(%Die as CausewayChip).show_word(tr("d%d") % foe["die"])
	for status: String in ["poison", "stun"]:
		var chip: CausewayChip = get_node("%" + status.capitalize())
		chip.show_word(str(foe[status]))
		chip.visible = foe[status] > 0
	var odds: Array[int] = [roundi(foe["hit_chance"] * 100.0), roundi(foe["hurt_chance"] * 100.0)]
	(%Odds as Label).text = tr("You hit %d%%. It hits %d%%.") % odds
	(%Ways as Label).text = foe["text"]
