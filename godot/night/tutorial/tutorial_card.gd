class_name TutorialCard
## What one card of the tutorial says.

## The input action whose key it shows, if any.
var action: StringName
var title: String

var _icon: StringName
## One sentence, or one for each `Device.Kind`.
var _words: PackedStringArray


## By the constants of `Advice`.
static func all() -> Dictionary[int, TutorialCard]:
	# Translated.
	return {
		Advice.FLY:
		new(
			&"hat",
			&"fly",
			"Fly",
			[
				"The forest is full of animals to win over.",
				"The forest is full of animals to win over.",
				"Drag on the left of the screen. The forest is waiting."
			]
		),
		Advice.RISE:
		new(
			&"rise",
			&"rise",
			"Rise over the trees",
			["Up there you are fast, and nothing can touch you."]
		),
		Advice.TRAVEL:
		new(&"arrow", &"fly", "Follow the blue arrow", ["It leads to what you need next."]),
		Advice.LAND:
		new(&"land", &"rise", "Land", ["You can throw, blink and leash only under the trees."]),
		Advice.THROW:
		new(
			&"letter",
			&"throw",
			"Throw love letters",
			[
				"Hold it, with the cursor on a wild animal, to win it over.",
				"Hold it, and aim the other stick at a wild animal, to win it over.",
				"Drag on the right, toward a wild animal, to win it over."
			]
		),
		Advice.BLINK:
		new(&"blink", &"blink", "Blink", ["Jump the way you fly, out of the red lane of a blow."]),
		Advice.LEASH:
		new(
			&"heart",
			&"sigil",
			"Take its gift",
			["Fly up close and leash it. A grown one gives you its power. Babies never fight."]
		),
		Advice.EXPLORE:
		new(
			&"runestone",
			&"map",
			"Gather more gifts",
			["Follow the gold arrow to the next stone. The map names each stone's gift."]
		),
		Advice.POST:
		new(
			&"soundsystem",
			&"sigil",
			"Post a resident",
			["It guards this soundsystem, and lends you its gift when you are near."]
		),
		Advice.FEED:
		new(
			&"berry",
			&"fly",
			"Fly past berries",
			["Your animals eat them and grow. Babies never fight, and adults sing duets."]
		),
		Advice.GATE:
		new(
			&"gate",
			&"sigil",
			"Take a gate",
			["Steer at the blue arrow and press. Any stone with a resident is a gate."]
		),
		Advice.OPEN:
		new(
			&"heart",
			&"throw",
			"Throw at open hearts",
			["Your animals open hearts, and letters win them. Those that glow need one blow."]
		),
		Advice.DROP:
		new(
			&"wave",
			&"spell",
			"Call the drop",
			["Your spell opens every heart in its ring. Press again as it lands, for hype."]
		),
		Advice.RECOVER:
		new(
			&"heart_empty",
			&"",
			"Knocked out",
			["Back to the decks! You keep your animals. Your hat waits where you fell."]
		),
		Advice.FAREWELL:
		new(
			&"legend",
			&"",
			"Dance until dawn",
			["Keep home playing, and win the last headliner there."]
		),
	}


func _init(
	icon_name: StringName, key: StringName, heading: String, lines: PackedStringArray
) -> void:
	_icon = icon_name
	action = key
	title = heading
	_words = lines


func words() -> String:
	return _words[Device.last_used % _words.size()]


func icon() -> Texture2D:
	return load("res://assets/baked/icons/%s.png" % _icon)
