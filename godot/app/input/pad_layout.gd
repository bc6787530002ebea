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
## A control's name for each `Maker` in turn, of which the first is as `Prompts` has it.
## Translated.
const NAMES: Array[Array] = [
	["A", "A", "Cross", "B"],
	["B", "B", "Circle", "A"],
	["X", "X", "Square", "Y"],
	["Y", "Y", "Triangle", "X"],
	["Select", "View", "Share", "Minus"],
	["Guide", "Guide", "PS", "Home"],
	["Start", "Menu", "Options", "Plus"],
	["Left stick in", "Left stick in", "L3", "Left stick in"],
	["Right stick in", "Right stick in", "R3", "Right stick in"],
	["LB", "LB", "L1", "L"],
	["RB", "RB", "R1", "R"],
	["Left trigger", "LT", "L2", "ZL"],
	["Right trigger", "RT", "R2", "ZR"],
]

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
	for names: Array in NAMES:
		if names[Maker.OTHER] == plain_name:
			return names[maker]
	return plain_name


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
