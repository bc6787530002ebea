class_name PadLayout
## Whose pad it is, and what its maker prints on it. Buttons go by position, so only names differ.

enum Maker { OTHER, XBOX, PLAYSTATION, NINTENDO }

## What gives each away in a pad's description: a word of its name, or its maker's USB number.
## The first that fits is taken. Many makers' pads pose as a 360's, which has the plain names.
const SIGNS: Dictionary[String, Maker] = {
	"360": Maker.OTHER,
	"xbox": Maker.XBOX,
	"045e": Maker.XBOX,
	"playstation": Maker.PLAYSTATION,
	"dualshock": Maker.PLAYSTATION,
	"dualsense": Maker.PLAYSTATION,
	"ps3": Maker.PLAYSTATION,
	"ps4": Maker.PLAYSTATION,
	"ps5": Maker.PLAYSTATION,
	"054c": Maker.PLAYSTATION,
	"nintendo": Maker.NINTENDO,
	"switch": Maker.NINTENDO,
	"joy-con": Maker.NINTENDO,
	"057e": Maker.NINTENDO,
}
## For each maker, what it calls those controls of `Prompts` that it names otherwise.
## Translated.
const NAMES: Dictionary[Maker, Dictionary] = {
	Maker.OTHER: {},
	Maker.XBOX: {"Select": "View", "Start": "Menu", "Left trigger": "LT", "Right trigger": "RT"},
	Maker.PLAYSTATION:
	{
		"A": "Cross",
		"B": "Circle",
		"X": "Square",
		"Y": "Triangle",
		"Select": "Share",
		"Guide": "PS",
		"Start": "Options",
		"Left stick in": "L3",
		"Right stick in": "R3",
		"LB": "L1",
		"RB": "R1",
		"Left trigger": "L2",
		"Right trigger": "R2",
	},
	Maker.NINTENDO:
	{
		"A": "B",
		"B": "A",
		"X": "Y",
		"Y": "X",
		"Select": "Minus",
		"Guide": "Home",
		"Start": "Plus",
		"LB": "L",
		"RB": "R",
		"Left trigger": "ZL",
		"Right trigger": "ZR",
	},
}

## A test's pads: the description of each, by its number.
static var pretended: Dictionary[int, String] = {}


static func of_pad(pad: int) -> Maker:
	return of_description(_description_of(pad))


static func of_description(description: String) -> Maker:
	for word: String in SIGNS:
		if description.containsn(word):
			return SIGNS[word]
	return Maker.OTHER


static func renamed(plain_name: String, maker: Maker) -> String:
	return NAMES[maker].get(plain_name, plain_name)


static func _description_of(pad: int) -> String:
	if pad in pretended:
		return pretended[pad]
	if not pad in Input.get_connected_joypads():
		return ""
	if OS.has_feature("web"):
		# There the engine gives most pads the name of their mapping, which they all share.
		return JavaScriptBridge.get_interface("covenHands").call("describe", pad)
	var vendor: int = str(Input.get_joy_info(pad).get("vendor_id", 0)).to_int()
	return "%s %04x" % [Input.get_joy_name(pad), vendor]
