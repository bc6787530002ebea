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
				"Leave the decks. The forest is waiting.",
				"Leave the decks. The forest is waiting.",
				"Drag on the left of the screen to leave the decks."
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
		new(
			&"arrow",
			&"fly",
			"Follow the blue arrow",
			["It leads to animals. You will need them on your side."]
		),
		Advice.CARRY:
		new(
			&"arrow",
			&"fly",
			"Follow the blue arrow",
			["Your animals come too. Over the trees is quicker."]
		),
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
			"Leash a happy animal",
			["Fly up close first. Its sigil joins the stack over your hat."]
		),
		Advice.POST:
		new(
			&"armoured",
			&"sigil",
			"Post it on guard",
			["It holds the ground where you set its sigil down."]
		),
		Advice.FETCH:
		new(
			&"sigil",
			&"sigil",
			"Pick its sigil up",
			["Fly over a sigil and lift it, and its animal follows you again."]
		),
		Advice.FEED:
		new(
			&"berry",
			&"fly",
			"Lead it to berries",
			["Wait by the bush. Berries heal animals and make them grow."]
		),
		Advice.DEFEND:
		new(
			&"runestone",
			&"sigil",
			"Defend this stone",
			["Post it before the pulse comes. No animal fights its own kind."]
		),
		Advice.RECOVER:
		new(
			&"heart_empty",
			&"",
			"Knocked out",
			["Back to the decks! Your hat and sigils wait where you fell."]
		),
		Advice.FAREWELL:
		new(
			&"soundsystem",
			&"map",
			"Check the map",
			["Stay ahead of the pulse, and keep home playing until dawn."]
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
