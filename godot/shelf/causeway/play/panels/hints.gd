class_name CausewayHints
extends CausewayCardList
## The controls, named for the device in hand.

## Translated.
const WORDS: Dictionary[String, String] = {
	"step": "Step",
	"wait": "Wait",
	"nudge": "Nudge",
	"rotate": "Rotate",
	"hard_drop": "Drop",
	"soft_drop": "Lower",
	"hold": "Hold",
	"inspect": "Inspect",
	"sheet": "Sheet",
	"pause": "Pause",
}
const OF_THE_STONE: Array[String] = ["nudge", "rotate", "hard_drop", "soft_drop", "hold"]


func show_controls(is_stone_falling: bool = true) -> void:
	var actions: Array[String] = []
	for action: String in WORDS:
		if CausewayKeys.name_of(action) and (is_stone_falling or not action in OF_THE_STONE):
			actions.append(action)
	show_cards(actions)
