class_name Hints
extends Label
## Teaches the night a step at a time. A hint goes once she has done the thing, or had time to.

const LONGEST_SECONDS: float = 25.0
const DREAMING: String = "The {legend} dreams of a {dream}. Post one here for a gift"
const SLEEPING: String = "The great {legend} sleeps. A relic would wake it happy"
## Each hint, under the moment that ends it.
const HINTS: Dictionary[String, String] = {
	"left_decks": "{fly}: leave the decks and start the party",
	"rose": "{rise}: fly over the trees, and beat the pulse to the next stone",
	"stared": "Follow the arrow to the stone.  {rise}: land",
	"won_over": "Hold {throw} to throw love letters.  {blink}: blink out of a red lane",
	"leashed": "Fly up to a happy animal.  {sigil}: leash it",
	"posted":
	"No animal fights its own kind: post yours at another's stone, before the pulse gets there",
}

var _done: Array[String] = []
var _shown_for: float = 0.0


func note(moment: String) -> void:
	if moment in HINTS and not moment in _done:
		_done.append(moment)
		_shown_for = 0.0


func refresh(night: Night, seconds: float) -> void:
	var circle: PackedStringArray = night.circle()
	if not circle.is_empty():
		text = tr(DREAMING if circle[1] else SLEEPING).format(
			{"legend": tr(circle[0]).to_lower(), "dream": tr(circle[1]).to_lower()}
		)
		show()
		return
	var waiting: Array = HINTS.keys().filter(
		func(moment: String) -> bool: return not moment in _done
	)
	visible = not (
		waiting.is_empty() or night.is_played_by_bot() or night.is_over() or night.arena()
	)
	if not visible:
		return
	text = Prompts.spell_out(HINTS[waiting[0]])
	_shown_for += 0.0 if night.is_at_decks() else seconds
	if _shown_for > LONGEST_SECONDS:
		note(waiting[0])
