class_name Banner
extends VBoxContainer
## A line across the screen for the night's big moments. Those that come together take turns.

const SECONDS: float = 3.2
## One makes way after this long, if another is waiting.
const LEAST_SECONDS: float = 2.0
const FADE: float = 0.4
const MOST_WAITING: int = 3
## Bad news and idle talk go untold after this many seconds of the night.
const STALE_AFTER: float = 8.0
const BAD: Array[int] = [
	News.KNOCKED_OUT,
	News.AWAITING_HELP,
	News.FRIEND_KNOCKED_OUT,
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
	News.KNOCKED_OUT,
	News.AWAITING_HELP,
	News.REVIVED,
	News.FRIEND_KNOCKED_OUT,
	News.FRIEND_REVIVED,
	News.WELCOMED,
	News.HEADLINER_ON,
	News.HEADLINER_WON,
	News.DAWN,
	News.PARTY_OVER,
]
## These are small, but wait their turn, since nothing else says as much.
const COMINGS_AND_GOINGS: Array[int] = [
	News.FRIEND_ARRIVED, News.FRIEND_WENT_AWAY, News.FRIEND_LEFT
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
	News.WELCOMED: "You are {who}",
	News.AWAITING_HELP: "Knocked out!",
	News.FRIEND_KNOCKED_OUT: "{who} needs help!",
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
	News.AWAITING_HELP: "A friend's letter revives you",
	News.REVIVED: "{who} has revived you!",
	News.FRIEND_ARRIVED: "{who} joins the party!",
	News.FRIEND_WENT_AWAY: "{who} has dozed off",
	News.FRIEND_LEFT: "{who} has gone home",
	News.FRIEND_PINGED: "{who}: over here!",
	News.FRIEND_KNOCKED_OUT: "A letter revives her",
	News.FRIEND_REVIVED: "{who} is back on her broom",
}

@export var good: Color = Color(1.0, 0.93, 0.75)
@export var bad: Color = Color(1.0, 0.72, 0.62)

## In a fight it keeps to one small line, and good news waits.
var is_terse: bool = false

var _left: float = 0.0
var _shown_for: float = 0.0
var _is_idle_talk: bool = false
var _waiting: Array[Line] = []

@onready var _headline: Label = %Headline
@onready var _detail: Label = %Detail


class Line:
	var headline: String
	var detail: String
	var kind: int
	## The second of the night after which it is not worth telling.
	var stale_at: float = INF

	func _init(its_kind: int, large: String, small: String = "") -> void:
		kind = its_kind
		headline = large
		detail = small

	func is_worth_a_wait() -> bool:
		return not headline.is_empty() or kind in BAD or kind in COMINGS_AND_GOINGS

	func can_wait_for_peace() -> bool:
		return not (headline.is_empty() or kind in BAD)


func announce(news: News, night: Night) -> void:
	var blanks: Dictionary = _blanks_of(news, night.wave())
	var headline: String = tr(HEADLINES.get(news.kind, "")).format(blanks)
	var detail: String = tr(DETAILS.get(news.kind, "")).format(blanks)
	tell(Line.new(news.kind, headline, detail), night.seconds())


## Shows it at once, has it wait its turn, or leaves it untold. `now` is the second of the night.
func tell(line: Line, now: float) -> void:
	if not (line.headline or line.detail) or (is_terse and line.kind in IDLE_TALK):
		return
	if line.kind in BAD or line.kind in IDLE_TALK or line.kind in COMINGS_AND_GOINGS:
		line.stale_at = now + STALE_AFTER
	if line.kind in URGENT:
		_waiting.clear()
		_show(line)
	elif (_left <= FADE or not _headline.visible) and _is_fit_to_tell(line):
		_show(line)
	elif line.is_worth_a_wait() and _waiting.size() < MOST_WAITING:
		_waiting.append(line)


func run(seconds: float, now: float) -> void:
	_shown_for += seconds
	if _left == 0.0 and _waiting.is_empty() and not visible:
		return
	_left = maxf(_left - seconds, 0.0)
	if is_terse and _is_idle_talk:
		_left = minf(_left, FADE)
	if _waiting:
		_waiting.assign(_waiting.filter(func(line: Line) -> bool: return line.stale_at > now))
	var next: int = _waiting.find_custom(_is_fit_to_tell)
	if next >= 0 and _shown_for > LEAST_SECONDS:
		_left = minf(_left, FADE)
		if _left == 0.0:
			_show(_waiting.pop_at(next) as Line)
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
	# Last, so that nothing in a name is taken for a blank.
	if news.witch:
		blanks["who"] = news.witch.name
	return blanks


func _is_fit_to_tell(line: Line) -> bool:
	return not (is_terse and line.can_wait_for_peace())


func _show(line: Line) -> void:
	_headline.text = line.headline
	_headline.visible = not line.headline.is_empty()
	_detail.text = line.detail
	modulate = bad if line.kind in BAD else good
	_is_idle_talk = line.kind in IDLE_TALK
	_left = SECONDS
	_shown_for = 0.0
