class_name KeyLayout
## Keys go by position, and are named by what the player's own layout prints there.
##
## A desktop is asked. A browser or a phone cannot be, so there each key is learnt when pressed.

## A French keyboard gives itself away by any one of these, so the rest need not be pressed.
const AZERTY: Dictionary[Key, Key] = {
	KEY_Q: KEY_A, KEY_W: KEY_Z, KEY_A: KEY_Q, KEY_Z: KEY_W, KEY_SEMICOLON: KEY_M
}

static var is_askable: bool = OS.has_feature("pc") and DisplayServer.get_name() != "headless"
static var learnt: Dictionary[Key, Key] = {}


static func letter_at(place: Key) -> String:
	var label: Key = learnt.get(place, place)
	if is_askable:
		label = DisplayServer.keyboard_get_label_from_physical(place)
	var is_printed: bool = label > KEY_SPACE and label < KEY_SPECIAL
	return char(label).to_upper() if is_printed else OS.get_keycode_string(place)


static func learn(press: InputEventKey) -> void:
	if press.key_label == KEY_NONE or press.shift_pressed or press.alt_pressed:
		return
	if AZERTY.get(press.physical_keycode) == press.key_label:
		learnt.merge(AZERTY, true)
	learnt[press.physical_keycode] = press.key_label
