class_name CausewayStonePanel
extends PanelContainer
## The next and the held shape, the dial, and whatever the floor is counting towards.

## Translated.
const PACES: Dictionary[int, String] = {
	CausewayDialInfo.EARLY: "Stones",
	CausewayDialInfo.RIPE: "Ripe",
	CausewayDialInfo.OVERSTAYED: "Too long"
}
## Translated.
const WALLED: String = "Build out to both switches and step on them."
## Translated.
const UNWALLED: String = "Kill your foe before its stone reaches your home."
const SPENT: Color = Color(1.0, 1.0, 1.0, 0.35)


class Approach:
	var words: String
	var done: int
	var all: int
	var colour: Color

	## `its_words` may say how many are `{left}`.
	func _init(its_words: String, its_done: int, its_all: int, its_colour: Color) -> void:
		words = its_words.format({"left": maxi(its_all - its_done, 1)})
		done = its_done
		all = its_all
		colour = its_colour


func show_run(run: CausewayRun) -> void:
	var dial: CausewayDialInfo = run.dial()
	var duel: CausewayDuelInfo = run.duel()
	visible = not run.next_shape().is_empty()
	(%Next as CausewayShapePreview).cells = run.next_shape()
	(%Held as CausewayShapePreview).cells = run.held_shape()
	(%Held as Control).modulate = Color.WHITE if run.can_hold() else SPENT
	(%Gauge as Control).visible = dial != null
	(%Dial as CausewayDial).dial = dial
	(%Goal as Control).visible = duel != null
	var counts: Array[Approach] = []
	if dial:
		(%Pace as Label).text = PACES[dial.pace]
		(%Pieces as Label).text = str(dial.pieces.done)
		(%Gauge as Control).tooltip_text = tr("The floor is ripe at %d stones.") % dial.pieces.all
		_count(counts, dial.stairs, tr("Stairs within {left}"), CausewayInks.GOLD)
		_count(counts, dial.smith, tr("Smith in {left}"), CausewayInks.GOLD)
		_count(counts, dial.ambush, tr("Ambush"), CausewayInks.DANGER)
		_count(counts, dial.braziers, tr("Fires to light: {left}"), CausewayInks.GOLD)
	if duel:
		var rows: int = CausewayBoardView.FULL_SIZE.y
		var words: String = tr("Rows left: %d") % duel.rows_left
		counts.append(Approach.new(words, rows - duel.rows_left, rows, CausewayInks.DANGER))
		(%Goal as Label).text = WALLED if duel.is_walled else UNWALLED
	(%Counts as CausewayCardList).show_cards(counts)


func _count(
	counts: Array[Approach], count: CausewayCountInfo, words: String, colour: Color
) -> void:
	if count:
		counts.append(Approach.new(words, count.done, count.all, colour))
