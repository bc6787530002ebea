class_name CausewayBanner
extends PanelContainer
## Headlines across the board, one at a time, kept off the falling stone and the hero.
## The log tells the rest.

const SECONDS: float = 2.0
const FADE: float = 0.2
## Older news than this is left to the log.
const MOST_WAITING: int = 3
const GAP: float = 6.0

var _waiting: Array[Headline] = []
var _seconds_left: float = 0.0

@onready var _title: Label = %Title


class Headline:
	var title: String
	var tone: int


func _process(delta: float) -> void:
	_seconds_left -= delta
	if _seconds_left <= 0.0 and _waiting:
		_show(_waiting.pop_front())
	visible = _seconds_left > 0.0
	modulate.a = minf(modulate.a + delta / FADE, maxf(_seconds_left, 0.0) / FADE)
	modulate.a = minf(modulate.a, 1.0)


## `tone` is as a `CausewayLineInfo`'s.
func announce(title: String, tone: int) -> void:
	var news: Headline = Headline.new()
	news.title = title
	news.tone = tone
	_waiting.append(news)
	_waiting = _waiting.slice(-MOST_WAITING)


func clear() -> void:
	_waiting.clear()
	_seconds_left = 0.0


## Moves, if it must, to the first height in `room` that is clear of both; or else of the piece.
func keep_clear_of(piece: Rect2, hero: Rect2, room: Rect2) -> void:
	size = Vector2(room.size.x, 0.0)
	position.x = room.position.x
	var heights: Array[float] = [
		position.y,
		piece.end.y + GAP * 3.0,
		piece.position.y - GAP - size.y,
		hero.end.y + GAP,
		room.position.y + GAP,
	]
	for shunned: Array in [[piece, hero], [piece]]:
		for height: float in heights:
			var here: Rect2 = Rect2(Vector2(position.x, height), size)
			if room.grow(1.0).encloses(here) and not shunned.any(here.intersects):
				position.y = height
				return
	hide()


func _show(news: Headline) -> void:
	_title.text = news.title
	_title.self_modulate = CausewayInks.TONES[news.tone]
	_seconds_left = SECONDS
	position.y = roundf(get_parent_area_size().y * 0.27)
