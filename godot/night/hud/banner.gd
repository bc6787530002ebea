class_name Banner
extends VBoxContainer
## A line across the screen for the night's big moments.

const SECONDS: float = 3.0
const FADE: float = 0.4
const GOOD: Array[int] = [News.WAVE_LANDED, News.AREA_CLEARED, News.DAWN, News.BUFF_GAINED]
## Lesser news has none.
## Translated.
const HEADLINES: Dictionary[int, String] = {
	News.WAVE_LANDED: "Wave {wave}",
	News.KNOCKED_OUT: "Knocked out!",
	News.LEGEND_ANGRY: "A legend wakes!",
	News.DAWN: "Dawn!",
	News.PARTY_OVER: "The party's over",
}
## The smaller line.
## Translated.
const DETAILS: Dictionary[int, String] = {
	News.AREA_CLEARED: "The clearing joins the party!",
	News.SOUNDSYSTEM_LOST: "A soundsystem has fallen: the enraged grow bolder",
	News.SPEAKER_LOST: "A speaker is down at home!",
	News.KNOCKED_OUT: "The beat speeds up",
	News.WEIGHED_DOWN: "Your stack drags you down",
	News.LEGEND_RESTLESS: "A legend misses its kin",
}

@export var good: Color = Color(1.0, 0.93, 0.75)
@export var bad: Color = Color(1.0, 0.5, 0.56)

var _left: float = 0.0

@onready var _headline: Label = %Headline
@onready var _detail: Label = %Detail


func announce(news: News, wave: int) -> void:
	var headline: String = news.buff.name if news.buff else tr(HEADLINES.get(news.kind, ""))
	var detail: String = news.buff.text if news.buff else tr(DETAILS.get(news.kind, ""))
	var is_outranked: bool = _left > FADE and _headline.visible and headline.is_empty()
	if is_outranked or not (headline or detail):
		return
	_headline.text = headline.format({"wave": wave})
	_headline.visible = not headline.is_empty()
	_detail.text = detail
	_detail.visible = not detail.is_empty()
	modulate = good if news.kind in GOOD else bad
	_left = SECONDS


func run(seconds: float) -> void:
	_left = maxf(_left - seconds, 0.0)
	modulate.a = minf(minf(_left, (SECONDS - _left) * 3.0) / FADE, 1.0)
	visible = _left > 0.0
