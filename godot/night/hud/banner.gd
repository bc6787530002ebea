class_name Banner
extends VBoxContainer
## A line across the screen for the night's big moments. Those that come together take turns.

const SECONDS: float = 3.2
## One makes way after this long, if another is waiting.
const LEAST_SECONDS: float = 2.0
const FADE: float = 0.4
const MOST_WAITING: int = 3
const BAD: Array[int] = [
	News.KNOCKED_OUT,
	News.HEADLINER_ON,
	News.SPEAKER_LOST,
	News.SOUNDSYSTEM_LOST,
	News.FLATTENED,
	News.LEGEND_RESTLESS,
	News.LEGEND_ANGRY,
	News.PARTY_OVER,
]
## These do not wait, and sweep away whatever was waiting.
const URGENT: Array[int] = [
	News.KNOCKED_OUT, News.HEADLINER_ON, News.HEADLINER_WON, News.DAWN, News.PARTY_OVER
]
## These go untold in a fight, where the picture or the HUD says as much.
const IDLE_TALK: Array[int] = [News.WAVE_LANDED, News.MOVED_IN, News.AREA_CLEARED]
## Lesser news has none, and is told only if nothing greater is showing.
## Translated.
const HEADLINES: Dictionary[int, String] = {
	News.WAVE_LANDED: "Wave {wave}",
	News.BUFF_GAINED: "Gift: {name}",
	News.DUET_FORMED: "Duet: {name}",
	News.BILLED: "Later: the great {animal}",
	News.HEADLINER_ON: "The great {animal} is on!",
	News.HEADLINER_WON: "The great {animal} is won!",
	News.KNOCKED_OUT: "Knocked out!",
	News.LEGEND_ANGRY: "A legend wakes!",
	News.DAWN: "Dawn!",
	News.PARTY_OVER: "The party's over",
}
## The smaller line.
## Translated.
const DETAILS: Dictionary[int, String] = {
	News.BUFF_GAINED: "{text}",
	News.DUET_FORMED: "{text}",
	News.MOVED_IN: "The {animal} moves in",
	News.DROP_TIMED: "Right on the drop!",
	News.RELIT: "The soundsystem plays again!",
	News.BILLED: "Bring {counters} to this set",
	News.HEADLINER_ON: "Open its heart, then throw",
	News.HEADLINER_WON: "Your stack gains a slot",
	News.AREA_CLEARED: "The clearing joins the party!",
	News.SOUNDSYSTEM_LOST: "A soundsystem has fallen: the enraged grow bolder",
	News.FLATTENED: "A legend has flattened a soundsystem",
	News.SPEAKER_LOST: "A speaker is down at home!",
	News.KNOCKED_OUT: "Back to the decks, and your hype is gone",
	News.LEGEND_RESTLESS: "A legend misses its kin",
}

@export var good: Color = Color(1.0, 0.93, 0.75)
@export var bad: Color = Color(1.0, 0.5, 0.56)

## In a fight it keeps to one small line, and good news waits.
var is_terse: bool = false

var _left: float = 0.0
var _shown_for: float = 0.0
var _is_idle_talk: bool = false
var _waiting: Array[Callable] = []

@onready var _headline: Label = %Headline
@onready var _detail: Label = %Detail


func announce(news: News, wave: int) -> void:
	var blanks: Dictionary = _blanks_of(news, wave)
	var headline: String = tr(HEADLINES.get(news.kind, "")).format(blanks)
	var detail: String = tr(DETAILS.get(news.kind, "")).format(blanks)
	if not (headline or detail) or (is_terse and news.kind in IDLE_TALK):
		return
	var showing: Callable = _show.bind(headline, detail, news.kind)
	var can_wait: bool = is_terse and not headline.is_empty() and not news.kind in BAD
	if news.kind in URGENT:
		_waiting.clear()
		showing.call()
	elif (_left <= FADE or not _headline.visible) and not can_wait:
		showing.call()
	elif (headline or news.kind in BAD) and _waiting.size() < MOST_WAITING:
		_waiting.append(showing)


func run(seconds: float) -> void:
	_shown_for += seconds
	_left = maxf(_left - seconds, 0.0)
	if is_terse and _is_idle_talk:
		_left = minf(_left, FADE)
	if _waiting and not is_terse and _shown_for > LEAST_SECONDS:
		_left = minf(_left, FADE)
		if _left == 0.0:
			(_waiting.pop_front() as Callable).call()
	_headline.theme_type_variation = &"Large" if is_terse else &"Heading"
	_detail.theme_type_variation = &"" if is_terse else &"Large"
	_detail.visible = not (_detail.text.is_empty() or (is_terse and _headline.visible))
	modulate.a = minf(minf(_left, _shown_for * 3.0) / FADE, 1.0)
	visible = _left > 0.0


func _blanks_of(news: News, wave: int) -> Dictionary:
	var blanks: Dictionary = {"wave": wave}
	if news.buff:
		blanks.merge({"name": news.buff.name, "text": news.buff.text})
	if news.animal:
		blanks["animal"] = Words.within(news.animal.name)
		blanks["counters"] = Roles.many(news.animal.weakness)
	return blanks


func _show(headline: String, detail: String, kind: int) -> void:
	_headline.text = headline
	_headline.visible = not headline.is_empty()
	_detail.text = detail
	modulate = bad if kind in BAD else good
	_is_idle_talk = kind in IDLE_TALK
	_left = SECONDS
	_shown_for = 0.0
