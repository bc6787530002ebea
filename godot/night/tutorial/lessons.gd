class_name Lessons
## Which lesson is next, and the card and the goal that lead to it from wherever she is.

const ORDER: Array[StringName] = [
	&"fly", &"rise", &"throw", &"blink", &"leash", &"post", &"feed", &"defend"
]
## These count whenever she does them. Feeding can happen unasked, so it counts only in its turn.
const LEARNT_BY: Dictionary[String, StringName] = {
	"rose": &"rise",
	"courted": &"throw",
	"blinked": &"blink",
	"leashed": &"leash",
	"posted": &"post",
}
## A lesson that takes longer than this many of the night's seconds is passed over.
const PATIENCE_SECONDS: float = 90.0
const FLYING_SECONDS: float = 2.0
## Within this many metres of a goal, she has arrived. It is inside a guard's reach of a stone.
const NEAR: float = 30.0
const FAR: float = 90.0

## The card to show, what it is about, and where that is, if anywhere.
var card: StringName = &"fly"
var subject: StringName = &"fly"
var goal: PackedVector2Array = []

var _learnt: Array[StringName] = []
var _seconds_on_lesson: float = 0.0


func _init(known: PackedStringArray = []) -> void:
	_learnt.assign(known)


## Empty once all are learnt.
func current() -> StringName:
	var first: int = learnt().find(false)
	return ORDER[first] if first >= 0 else &""


## Whether each is learnt, in order.
func learnt() -> Array:
	return ORDER.map(_learnt.has)


func names_learnt() -> PackedStringArray:
	return PackedStringArray(_learnt)


func learn(lesson: StringName) -> void:
	if lesson == current():
		_seconds_on_lesson = 0.0
	if not lesson in _learnt:
		_learnt.append(lesson)


func note(moment: String) -> void:
	if moment in LEARNT_BY:
		learn(LEARNT_BY[moment])
	elif moment == "ate" and current() == &"feed":
		learn(&"feed")


func follow(night: Night, seconds: float) -> void:
	if not night.is_at_decks() and not night.is_knocked_out():
		_seconds_on_lesson += seconds
	var patience: float = FLYING_SECONDS if current() == &"fly" else PATIENCE_SECONDS
	if _seconds_on_lesson > patience or (current() == &"defend" and night.has_a_guard()):
		learn(current())
	if current().is_empty():
		_show(&"farewell")
	elif night.is_knocked_out():
		_show(&"recover")
	elif night.is_at_decks():
		_show(&"fly")
	else:
		_teach(night)


func _teach(night: Night) -> void:
	var has_a_follower: bool = not night.stack().is_empty()
	match current():
		&"fly", &"rise":
			_show(current())
		&"throw":
			_lead(night, &"throw", night.nearest_wild())
		&"blink":
			_show(&"land" if night.is_aloft() else &"blink")
		&"post" when has_a_follower:
			_show(&"land" if night.is_aloft() else &"post")
		&"feed" when has_a_follower:
			_lead(night, &"feed", night.nearest_berry())
		&"defend" when has_a_follower:
			_lead(night, &"defend", night.stone_to_guard())
		_:
			_find_a_follower(night)


func _find_a_follower(night: Night) -> void:
	if not night.nearest_post().is_empty():
		_lead(night, &"fetch", night.nearest_post())
	elif not night.nearest_rune().is_empty():
		_lead(night, &"leash", night.nearest_rune())
	else:
		_lead(night, &"throw", night.nearest_wild())


## Brings her to a place, and there shows the card. With no such place, the lesson is passed over.
func _lead(night: Night, there: StringName, places: PackedVector2Array) -> void:
	if places.is_empty():
		learn(current())
		return
	var away: float = places[0].distance_to(night.witch_place())
	if away <= NEAR:
		_show(&"land" if night.is_aloft() else there)
	elif night.stack().is_empty():
		_show(&"rise" if away > FAR and not night.is_aloft() else &"travel")
	else:
		_show(&"carry")
	subject = there
	goal = places


func _show(shown: StringName) -> void:
	card = shown
	subject = shown
	goal = []
