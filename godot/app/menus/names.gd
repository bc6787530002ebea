class_name Names
## What the player calls the things that config knows only by id.

## How an item such as `hat/top` is put, by its first part.
## Translated.
const ITEMS: Dictionary[String, String] = {
	"hat": "%s hat", "broom": "%s broom", "spell": "%s spell", "heat": "Heat %s"
}


## `traffic_cone` is "Traffic cone", translated.
static func of(id: String) -> String:
	return TranslationServer.translate(in_english(id))


static func in_english(id: String) -> String:
	return id.left(1).to_upper() + id.substr(1).replace("_", " ")


static func of_items(items: PackedStringArray) -> String:
	var names: PackedStringArray = []
	for item: String in items:
		var pattern: String = TranslationServer.translate(ITEMS.get(item.get_slice("/", 0), "%s"))
		names.append(pattern % of(item.get_slice("/", 1)))
	return ", ".join(names)


## A night's spell, difficulty and any heat.
static func of_choices(choices: NightChoices) -> String:
	var items: PackedStringArray = ["spell/" + choices.spell()]
	if choices.heat() > 0:
		items.insert(0, "heat/%d" % choices.heat())
	return "%s, %s" % [of(choices.difficulty()), of_items(items)]
