class_name CausewayStonePanel
extends PanelContainer
## The next and the held shape, the dial, and whatever the floor is counting towards.

const PACES: Dictionary[String, String] = {
	"early": "Stones", "ripe": "Ripe", "overstayed": "Too long"
}
const COUNTS: Dictionary[String, String] = {
	"stairs": "Stairs within {left}",
	"smith": "Smith in {left}",
	"ambush": "Ambush",
	"braziers": "Fires to light: {left}",
}
const WALLED: String = "Build out to both switches and step on them."
const UNWALLED: String = "Kill your foe before its stone reaches your home."
const SPENT: Color = Color(1.0, 1.0, 1.0, 0.35)


func show_run(run: CausewayRun) -> void:
	var shapes: Dictionary = run.shapes()
	var dial: Dictionary = run.dial()
	var duel: Dictionary = run.duel()
	visible = not shapes["next"].is_empty()
	(%Next as CausewayShapePreview).cells = shapes["next"]
	(%Held as CausewayShapePreview).cells = shapes["held"]
	(%Held as Control).modulate = Color.WHITE if shapes["can_hold"] else SPENT
	(%Gauge as Control).visible = not dial.is_empty()
	(%Dial as CausewayDial).dial = dial
	if dial:
		(%Pace as Label).text = PACES[dial["pace"]]
		(%Pieces as Label).text = str(dial["pieces"].x)
		(%Gauge as Control).tooltip_text = tr("The floor is ripe at %d stones.") % dial["pieces"].y
	(%Counts as CausewayCardList).show_cards(_counts_of(dial) + _counts_of_duel(duel))
	(%Goal as Control).visible = not duel.is_empty()
	if duel:
		(%Goal as Label).text = WALLED if duel["is_walled"] else UNWALLED


func _counts_of(dial: Dictionary) -> Array:
	var counts: Array = []
	for key: String in COUNTS:
		if dial.get(key):
			var colour: Color = CausewayInks.DANGER if key == "ambush" else CausewayInks.GOLD
			var words: String = tr(COUNTS[key]).format({"left": maxi(dial[key].y - dial[key].x, 1)})
			counts.append({"name": words, "count": dial[key], "colour": colour})
	return counts


func _counts_of_duel(duel: Dictionary) -> Array:
	if duel.is_empty():
		return []
	var words: String = tr("Rows left: %d") % duel["rows_left"]
	var rows: int = CausewayBoardView.FULL_SIZE.y
	var advance: Vector2i = Vector2i(rows - duel["rows_left"], rows)
	return [{"name": words, "count": advance, "colour": CausewayInks.DANGER}]
