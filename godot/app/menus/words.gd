class_name Words
## Wording that several screens share.


static func minutes(seconds: float) -> String:
	return "%d:%02d" % [floori(seconds / 60.0), int(seconds) % 60]


## A name from the config, inside a sentence. Only English is known to drop its capital there.
static func within(english: String) -> String:
	var translated: String = TranslationServer.translate(english)
	return english.to_lower() if translated == english else translated


## A gift or a duet, with what it does.
static func explained(buff: Buff) -> String:
	var pattern: String = TranslationServer.translate("{name}: {text}")
	return pattern.format({"name": buff.name, "text": buff.text})


## A date and a time to the minute, by the player's clock.
static func local_time(unix_seconds: int) -> String:
	var bias_minutes: int = Time.get_time_zone_from_system()["bias"]
	return Time.get_datetime_string_from_unix_time(unix_seconds + bias_minutes * 60, true).left(-3)
