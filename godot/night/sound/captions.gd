class_name Captions
extends Control
## Puts into words each sound that tells the player something.

const CAPTION: PackedScene = preload("res://godot/night/sound/caption.tscn")
const MOST_SHOWN: int = 4
## The cues of a stare, which come from every side.
const ALL_ROUND: Array[StringName] = [&"stare", &"stare_hit", &"stare_sags"]

var seat: Seat

@onready var _lines: Container = %Lines


func hear(effect: Effect) -> void:
	var words: String = _words_for_cues().get(effect.cue, "") if Settings.captions else ""
	if words:
		_say(words, Vector2.INF if effect.cue in ALL_ROUND else effect.place)


## With no seconds the night is stopped, and they wait out of sight.
func follow(seconds: float, conductor: Conductor) -> void:
	visible = Settings.captions and seconds > 0.0
	if not visible:
		return
	var siege: Spot = conductor.siege_heard()
	if siege:
		_say(tr("A siege's alarm"), siege.place)
	for caption: Caption in shown():
		caption.follow(seconds, seat.place())


func shown() -> Array[Caption]:
	var captions: Array[Caption] = []
	captions.assign(_lines.get_children())
	return captions


func _say(words: String, place: Vector2) -> void:
	for caption: Caption in shown():
		if caption.words == words and not caption.is_queued_for_deletion():
			caption.say(words, place)
			return
	if _lines.get_child_count() == MOST_SHOWN:
		_lines.get_child(0).free()
	var caption: Caption = CAPTION.instantiate()
	_lines.add_child(caption)
	caption.say(words, place)


func _words_for_cues() -> Dictionary[StringName, String]:
	return {
		&"stare": tr("A throb swells: they are staring"),
		&"stare_hit": tr("A horn: the hunt is on"),
		&"stare_sags": tr("The throb dies away"),
		&"enraged": tr("Enraged growling"),
		&"sigil_refused": tr("Two soft notes: not here"),
		&"stone_powers_up": tr("A stone powers up"),
		&"wave_lands": tr("A wave lands on the beat"),
		&"heart_opens": tr("A chime: a heart opens"),
		&"drop_called": tr("A riser: the bass cuts out"),
		&"drop_lands": tr("The beat drops"),
		&"duet": tr("Two voices in harmony"),
		&"gate": tr("A gate sweeps you along"),
		&"area_cleared": tr("A fanfare: the area has joined"),
		&"soundsystem_hit": tr("A soundsystem clanks"),
		&"soundsystem_lost": tr("A soundsystem grinds to a halt"),
		&"relic_spotted": tr("A relic chimes"),
		&"legend_dream": tr("A legend moans in its sleep"),
		&"legend_lament": tr("A restless legend laments"),
		&"legend_swell": tr("A legend winds up"),
		&"legend_roar": tr("A legend roars"),
		&"legend_hoofbeats": tr("Hoofbeats thunder"),
		&"ping": tr("A chime: a place is marked"),
		&"call_for_help": tr("A friend cries for help"),
	}
