class_name Spells
## What each spell adds to her drop, by its id.

## Translated.
const ABOUT: Dictionary[String, String] = {
	"speed": "After each drop, you throw much faster for a while.",
	"totem": "Each drop plants a totem, which heals your side and mends soundsystems.",
	"bomb": "Your drop has a wider ring, and throws the enraged back.",
	"evolve": "Each drop makes your whole stack grow by a level.",
}


static func icon(spell: String) -> Texture2D:
	return load("res://assets/baked/icons/%s.png" % spell)
