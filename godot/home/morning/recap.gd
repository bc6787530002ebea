class_name Recap
## Tells a night's few best moments in order.

const MOST_LINES: int = 6
## Translated.
const WORDING: Dictionary[int, String] = {
	Moment.DAWN: "The sun rose on the party.",
	Moment.PARTY_OVER: "The last speaker fell silent.",
	Moment.HEADLINER_WON: "You won over the headliner, the legendary {animal}.",
	Moment.HEADLINER_LEFT: "The legendary {animal} walked off the stage, not yet won.",
	Moment.HEADLINER_ON: "The legendary {animal} came on to headline.",
	Moment.DUET: "Your first duet: {name}.",
	Moment.RELIT: "Your drop brought the music back.",
	Moment.FIRST_DROP: "Your first drop landed.",
	Moment.LEGEND_TAMED: "The legendary {animal} joined your posse.",
	Moment.QUEST_DONE: "You brought the legendary {animal} its dream.",
	Moment.LEGEND_BEFRIENDED: "The legendary {animal} woke up dancing.",
	Moment.LEGEND_ANGERED: "The legendary {animal} woke in a rage.",
	Moment.BIGGEST_POSSE: "Your posse grew to {number}.",
	Moment.FIRST_FRIEND: "Your first friend: the {animal}.",
	Moment.KNOCKOUT: "You were knocked out of your hat.",
	Moment.SPEAKER_LOST: "The siege reached home.",
	Moment.AREA_CLEARED: "{area} joined the party early.",
	Moment.SOUNDSYSTEM_LOST: "{area} was the first to fall.",
	Moment.TAKEN_OVER: "You took over from the recording.",
	Moment.WAVE: "The first wave landed.",
}
## Translated.
const COVENS_WORDING: Dictionary[int, String] = {
	Moment.KNOCKOUT: "One of you was knocked out of her hat.",
}


static func lines(night: Night) -> PackedStringArray:
	var told: PackedStringArray = []
	var is_coven: bool = not Seat.own_in(night).rest_of_coven().is_empty()
	var wording: Dictionary = WORDING.merged(COVENS_WORDING, is_coven)
	for moment: Moment in night.highlights(MOST_LINES):
		var words: String = wording[moment.what]
		told.append(_line(words, moment, night.seconds_waited()))
	return told if told else PackedStringArray([TranslationServer.translate("A quiet night in.")])


static func _line(words: String, moment: Moment, waited: float) -> String:
	var pattern: String = TranslationServer.translate(words)
	var subject: String = Names.in_english(moment.subject)
	var parts: Dictionary = {
		"animal": Words.within(subject),
		"area": TranslationServer.translate(subject),
		"name": TranslationServer.translate(subject),
		"number": moment.number,
	}
	var seconds: float = maxf(moment.seconds - waited, 0.0)
	return "%s  %s" % [Words.minutes(seconds), pattern.format(parts)]
