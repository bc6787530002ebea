class_name RunWords
## How the menus speak of a run, which is one of `CausewayAnnals.past_runs`.

const FATES: Dictionary[String, String] = {
	"won": "Slew Bres on floor {floor}",
	"died": "Fell on floor {floor}",
	"overrun": "Overrun on floor {floor}",
	"": "Turned back on floor {floor}",
}


static func fate(run: Dictionary) -> String:
	return _fill(FATES[run["ending"]], run)


## Who played it, and by what rules.
static func terms(run: Dictionary) -> String:
	if run["date"]:
		return _fill("{hero}, daily of {date}", run)
	if run["heat"] > 0:
		return _fill("{hero}, {difficulty}, heat {heat}", run)
	return "{hero}, {difficulty}".format(run)


## Its terms, and how far it has got.
static func standing(run: Dictionary) -> String:
	return "%s\n%s" % [terms(run), _fill("Floor {floor}", run)]


static func _fill(sentence: String, run: Dictionary) -> String:
	return String(TranslationServer.translate(sentence)).format(run)
