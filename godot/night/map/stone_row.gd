class_name StoneRow
extends HBoxContainer
## A stone that the pulse has yet to reach: its wave, its area, and the traits of what lives there.

## Translated.
const TRAITS: Dictionary[String, String] = {
	"flier": "fliers: post shooters",
	"armoured": "armoured: post biters",
	"swarm": "a swarm: post area attacks",
	"heavy": "heavy: cannot be shoved",
	"nimble": "nimble: post biters",
	"burrower": "burrowers: strike as they surface",
}


func show_stone(number: int, stone: Stone) -> void:
	(%Number as Label).text = str(number)
	(%Sigil as TextureRect).texture = Sigils.of(stone.species)
	(%Area as Label).text = stone.area_name
	var advice: PackedStringArray = []
	for id: String in stone.traits:
		advice.append(tr(TRAITS[id]))
	(%Traits as Label).text = "\n".join(advice)
	(%Traits as Label).visible = not advice.is_empty()
