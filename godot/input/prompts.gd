class_name Prompts
## Names the control for an action, on the device in hand.

const ON_PAD: Dictionary[StringName, String] = {
	&"fly": "Left stick",
	&"throw": "Right trigger",
	&"blink": "A",
	&"rise": "Y",
	&"sigil": "X",
	&"cycle": "LB",
	&"spell": "B",
	&"map": "Select",
}
const ON_TOUCH: Dictionary[StringName, String] = {
	&"fly": "Left thumb",
	&"throw": "Right thumb",
	&"blink": "Blink",
	&"rise": "Rise",
	&"sigil": "Sigil",
	&"cycle": "Tap the stack",
	&"spell": "Spell",
	&"map": "Map",
}
const ON_MOUSE: Dictionary[StringName, String] = {&"throw": "Left click", &"blink": "Right click"}
const FLYING: Array[StringName] = [&"fly_north", &"fly_west", &"fly_south", &"fly_east"]


static func name_of(action: StringName) -> String:
	match Hands.device:
		Hands.Device.PAD:
			return TranslationServer.translate(ON_PAD[action])
		Hands.Device.TOUCH:
			return TranslationServer.translate(ON_TOUCH[action])
	if action == &"fly":
		return "".join(FLYING.map(_key_for))
	if action in ON_MOUSE:
		return TranslationServer.translate(ON_MOUSE[action])
	return _key_for(action)


## Fills in each `{action}` of a sentence.
static func spell_out(sentence: String) -> String:
	var names: Dictionary[String, String] = {}
	for action: StringName in ON_PAD:
		names[action] = name_of(action)
	return String(TranslationServer.translate(sentence)).format(names)


## Keys go by position, and are named by the letter that the player's own layout has there.
static func _key_for(action: StringName) -> String:
	var key: Key = (InputMap.action_get_events(action)[0] as InputEventKey).physical_keycode
	if OS.has_feature("pc") and DisplayServer.get_name() != "headless":
		key = DisplayServer.keyboard_get_keycode_from_physical(key)
	return OS.get_keycode_string(key)
