class_name TutorialCards
## What each card of the tutorial says. `words` is one sentence, or one for each `Device.Kind`.

const ALL: Dictionary[StringName, Dictionary] = {
	&"fly":
	{
		"icon": "hat",
		"action": &"fly",
		"title": "Fly",
		"words":
		[
			"Leave the decks. The forest is waiting.",
			"Leave the decks. The forest is waiting.",
			"Drag on the left of the screen to leave the decks.",
		],
	},
	&"rise":
	{
		"icon": "rise",
		"action": &"rise",
		"title": "Rise over the trees",
		"words": "Up there you are fast, and nothing can touch you.",
	},
	&"travel":
	{
		"icon": "arrow",
		"action": &"fly",
		"title": "Follow the blue arrow",
		"words": "It leads to animals. You will need them on your side.",
	},
	&"carry":
	{
		"icon": "arrow",
		"action": &"fly",
		"title": "Follow the blue arrow",
		"words": "Your animals come too. Over the trees is quicker.",
	},
	&"land":
	{
		"icon": "land",
		"action": &"rise",
		"title": "Land",
		"words": "You can throw, blink and leash only under the trees.",
	},
	&"throw":
	{
		"icon": "letter",
		"action": &"throw",
		"title": "Throw love letters",
		"words":
		[
			"Hold it, with the cursor on a wild animal, to win it over.",
			"Hold it, and aim the other stick at a wild animal, to win it over.",
			"Drag on the right, toward a wild animal, to win it over.",
		],
	},
	&"blink":
	{
		"icon": "blink",
		"action": &"blink",
		"title": "Blink",
		"words": "Jump the way you fly, out of the red lane of a blow.",
	},
	&"leash":
	{
		"icon": "heart",
		"action": &"sigil",
		"title": "Leash a happy animal",
		"words": "Fly up close first. Its sigil joins the stack over your hat.",
	},
	&"post":
	{
		"icon": "armoured",
		"action": &"sigil",
		"title": "Post it on guard",
		"words": "It holds the ground where you set its sigil down.",
	},
	&"fetch":
	{
		"icon": "sigil",
		"action": &"sigil",
		"title": "Pick its sigil up",
		"words": "Fly over a sigil and lift it, and its animal follows you again.",
	},
	&"feed":
	{
		"icon": "berry",
		"action": &"fly",
		"title": "Lead it to berries",
		"words": "Wait by the bush. Berries heal animals and make them grow.",
	},
	&"defend":
	{
		"icon": "runestone",
		"action": &"sigil",
		"title": "Defend this stone",
		"words": "Post it before the pulse comes. No animal fights its own kind.",
	},
	&"recover":
	{
		"icon": "heart_empty",
		"action": &"",
		"title": "Knocked out",
		"words": "Back to the decks! Your hat and sigils wait where you fell.",
	},
	&"farewell":
	{
		"icon": "soundsystem",
		"action": &"map",
		"title": "Check the map",
		"words": "Stay ahead of the pulse, and keep home playing until dawn.",
	},
}


static func words_of(card: StringName) -> String:
	var words: Variant = ALL[card]["words"]
	return words[Device.last_used] if words is Array else words


static func icon_of(card: StringName) -> Texture2D:
	return load("res://assets/baked/icons/%s.png" % ALL[card]["icon"])
