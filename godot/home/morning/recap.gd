class_name Recap
## Picks a night's few best moments, and tells them in order.

const MOST_LINES: int = 6
## What is worth telling, best first. Only the first moment of each kind is told.
const WORDING: Dictionary[String, String] = {
	"dawn": "The sun rose on the party.",
	"party_over": "The last speaker fell silent.",
	"legend_tamed": "The legendary {animal} joined your posse.",
	"quest_done": "You brought the legendary {animal} its dream.",
	"legend_befriended": "The legendary {animal} woke up dancing.",
	"legend_angered": "The legendary {animal} woke in a rage.",
	"biggest_posse": "Your posse grew to {number}.",
	"first_friend": "Your first friend: the {animal}.",
	"knockout": "You were knocked out of your hat.",
	"speaker_lost": "The siege reached home.",
	"area_cleared": "{area} joined the party early.",
	"soundsystem_lost": "{area} was the first to fall.",
	"taken_over": "You took over from the recording.",
	"wave": "The first wave landed.",
}


## Takes `Night.notable_moments` and `Night.seconds_waited`.
static func lines(
	moments: Array[Dictionary], profile: Profile, waited: float = 0.0
) -> PackedStringArray:
	var chosen: Array[int] = []
	var kinds: Array = moments.map(func(moment: Dictionary) -> String: return moment["what"])
	for kind: String in WORDING:
		if kind in kinds and chosen.size() < MOST_LINES:
			chosen.append(kinds.find(kind))
	chosen.sort()
	var names: Dictionary[String, String] = {}
	for entry: Dictionary in profile.species_entries() + profile.area_entries():
		names[entry["id"]] = entry["name"]
	var told: PackedStringArray = []
	for index: int in chosen:
		var id: String = moments[index]["subject"]
		told.append(_line(moments[index], names.get(id, Names.in_english(id)), waited))
	return told if told else PackedStringArray([TranslationServer.translate("A quiet night in.")])


static func _line(moment: Dictionary, subject: String, waited: float) -> String:
	var pattern: String = TranslationServer.translate(WORDING[moment["what"]])
	var parts: Dictionary = {
		"animal": Words.within(subject),
		"area": TranslationServer.translate(subject),
		"number": moment["number"],
	}
	var seconds: float = maxf(moment["seconds"] - waited, 0.0)
	return "%s  %s" % [Words.minutes(seconds), pattern.format(parts)]
