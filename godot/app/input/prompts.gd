class_name Prompts
## Names the control for an action, as it is bound on the device in hand.

## Translated.
const ON_TOUCH: Dictionary[StringName, String] = {
	&"fly": "Left thumb",
	&"throw": "Right thumb",
	&"blink": "Blink",
	&"rise": "Rise",
	&"sigil": "Sigil",
	&"cycle": "Tap the stack",
	&"spell": "Lit button",
	&"ping": "Ping",
	&"map": "Map",
	&"pause": "Pause",
	&"photo": "Photo mode",
	&"skip_tutorial": "Skip",
}
const FLYING: Array[StringName] = [&"fly_north", &"fly_west", &"fly_south", &"fly_east"]
## Translated.
const MOUSE_BUTTONS: Array[String] = [
	"Left click",
	"Right click",
	"Middle click",
	"Wheel up",
	"Wheel down",
	"Wheel left",
	"Wheel right",
	"Mouse back",
	"Mouse forward",
]
## `PadLayout` has what each maker calls them instead.
## Translated.
const PAD_BUTTONS: Array[String] = [
	"A",
	"B",
	"X",
	"Y",
	"Select",
	"Guide",
	"Start",
	"Left stick in",
	"Right stick in",
	"LB",
	"RB",
	"D-pad up",
	"D-pad down",
	"D-pad left",
	"D-pad right",
]
## For each axis, below and then above its centre.
## Translated.
const PAD_AXES: Array[String] = [
	"Left stick left",
	"Left stick right",
	"Left stick up",
	"Left stick down",
	"Right stick left",
	"Right stick right",
	"Right stick up",
	"Right stick down",
	"Left trigger",
	"Left trigger",
	"Right trigger",
	"Right trigger",
]
## A name for four ways, and then the controls that they have when they are called so.
## Translated.
const SETS: Array[Array] = [
	["Left stick", "Left stick up", "Left stick left", "Left stick down", "Left stick right"],
	["Right stick", "Right stick up", "Right stick left", "Right stick down", "Right stick right"],
	["D-pad", "D-pad up", "D-pad left", "D-pad down", "D-pad right"],
	["Arrows", "Up", "Left", "Down", "Right"],
]


## `fly` stands for all four of its ways.
static func name_of(action: StringName, held: Controller = Controller.new()) -> String:
	if held.kind == Device.Kind.TOUCH:
		return TranslationServer.translate(ON_TOUCH[action])
	if action == &"fly":
		return name_of_ways(FLYING, held)
	return TranslationServer.translate(_first_for(action, held))


## One name for the controls of four actions: up, left, down and right.
static func name_of_ways(actions: Array[StringName], held: Controller = Controller.new()) -> String:
	var names: Array = actions.map(_first_for.bind(held))
	for ways: Array in SETS:
		if ways.slice(1) == names:
			return TranslationServer.translate(ways[0])
	var are_letters: bool = "".join(names).length() == names.size()
	return "".join(names) if are_letters else ", ".join(names.map(TranslationServer.translate))


static func name_of_control(control: InputEvent) -> String:
	return TranslationServer.translate(_in_english(control, Device.pad_maker))


## A button's words, which are already translated, and then the control that also presses it.
static func with_control(
	words: String, action: StringName, held: Controller = Controller.new()
) -> String:
	return words if held.kind == Device.Kind.TOUCH else "%s [%s]" % [words, name_of(action, held)]


## Translates a sentence, and fills in each `{action}` of it.
static func spell_out(sentence: String, held: Controller = Controller.new()) -> String:
	var text: String = TranslationServer.translate(sentence)
	for action: StringName in ON_TOUCH:
		if text.contains("{%s}" % action):
			text = text.format({action: name_of(action, held)})
	return text


static func _first_for(action: StringName, held: Controller) -> String:
	var controls: Array[InputEvent] = Bindings.controls(action, held.kind == Device.Kind.PAD)
	# Translated.
	return _in_english(controls[0], held.pad_maker) if controls else "Not set"


static func _in_english(control: InputEvent, maker: PadLayout.Maker) -> String:
	if control is InputEventKey:
		var key: InputEventKey = control
		# The menus' own keys go by name, and not by position.
		return KeyLayout.letter_at(key.physical_keycode if key.physical_keycode else key.keycode)
	if control is InputEventMouseButton:
		return MOUSE_BUTTONS[(control as InputEventMouseButton).button_index - 1]
	if control is InputEventJoypadButton:
		return _listed(PAD_BUTTONS, (control as InputEventJoypadButton).button_index, maker)
	var tilt: InputEventJoypadMotion = control
	return _listed(PAD_AXES, tilt.axis * 2 + int(tilt.axis_value > 0.0), maker)


static func _listed(names: Array[String], index: int, maker: PadLayout.Maker) -> String:
	return PadLayout.renamed(names[index], maker) if index < names.size() else "#%d" % index
