class_name Words
## Wording that several screens share.


static func minutes(seconds: float) -> String:
	return "%d:%02d" % [floori(seconds / 60.0), int(seconds) % 60]


## A name from the config, inside a sentence. Only English is known to drop its capital there.
static func within(english: String) -> String:
	var translated: String = TranslationServer.translate(english)
	return english.to_lower() if translated == english else translated
