class_name CausewayKeys
## Names the controls for Causeway's actions, as they are bound on the device in hand.

const STEPS: Array[StringName] = [
	&"causeway_up", &"causeway_left", &"causeway_down", &"causeway_right"
]
## Translated.
const ON_TOUCH: Dictionary[String, String] = {
	"step": "Hero pad",
	"wait": "Wait",
	"confirm": "Got it",
	"ability": "Ability",
	"hold": "Hold",
	"nudge": "Swipe sideways",
	"rotate": "Swipe up",
	"soft_drop": "Swipe down",
	"hard_drop": "Flick down",
}


## `action` is an input action less its `causeway_`; or `step`, `nudge` or `confirm`.
static func name_of(action: String) -> String:
	if Device.last_used == Device.Kind.TOUCH:
		return TranslationServer.translate(ON_TOUCH.get(action, ""))
	match action:
		"step":
			return Prompts.name_of_ways(STEPS)
		"nudge":
			return "%s / %s" % [name_of("nudge_left"), name_of("nudge_right")]
		"confirm":
			return name_of("wait")
	return Prompts.name_of(CausewayButtons.PREFIX + action)


## Fills in each `{action}` of a sentence that is already translated.
static func spell_out(sentence: String) -> String:
	for action: String in ON_TOUCH:
		sentence = sentence.format({action: name_of(action)})
	return sentence


## Shows an action's control on a key cap, which touch has no use for.
static func label(cap: Label, action: String) -> void:
	cap.visible = Device.last_used != Device.Kind.TOUCH
	cap.text = name_of(action)
