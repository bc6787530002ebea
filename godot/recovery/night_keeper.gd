class_name NightKeeper
extends Node
## Saves its screen's night at each wave, on pausing, on losing focus and on leaving, and hands
## over to the recovery screen if the rules panic.

var _was_paused: bool = false
var _is_finished: bool = false

@onready var _screen: NightScreen = get_parent()


## Fades into an unfinished night, as `UnfinishedNight.find` gives it.
static func resume(game: Game, unfinished: UnfinishedNight) -> void:
	game.open(&"night", _properties(unfinished))


## Starts the game in its unfinished night, if the switches ask and there is one.
static func resume_if_asked(game: Game) -> bool:
	var is_asked: bool = game.switches.resumes()
	var unfinished: UnfinishedNight = UnfinishedNight.find(game.content) if is_asked else null
	if unfinished:
		game.cut_to(&"night", _properties(unfinished))
	return unfinished != null


## Tells the player what the night has had to do without, and gives what its screen needs.
static func _properties(unfinished: UnfinishedNight) -> Dictionary:
	for dropped: Dictionary in unfinished.dropped():
		Notices.tell(_wording(dropped["kind"]).format(dropped))
	return {"night": unfinished.night()}


static func _wording(kind: String) -> String:
	if kind == "config":
		return Notices.tr("The night's mod no longer fits the game. It goes on without it.")
	var wording: String = Notices.tr('The {kind} "{id}" is no longer in the game, and is left out.')
	return wording.format({"kind": Notices.tr(kind)})


func _ready() -> void:
	await _screen.ready
	# She may be in the middle of a fight, and the player's hands are not yet on the keys.
	if _screen.night.is_resumed():
		_screen.pause()


func _process(_delta: float) -> void:
	var night: Night = _screen.night
	if night.fault():
		_screen.game.open(&"recovery", {"fault": night.fault()})
		return
	night.save_if_due()
	if _screen.is_paused() and not _was_paused:
		night.save()
	_was_paused = _screen.is_paused()


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_EXIT_TREE when _is_finished:
			UnfinishedNight.forget()
		NOTIFICATION_EXIT_TREE:
			_screen.night.save()
		NOTIFICATION_WM_WINDOW_FOCUS_OUT, NOTIFICATION_APPLICATION_PAUSED:
			_screen.night.save()
			Notices.save_before_sleep()


## Going to bed finishes a night that has seen dawn. Any other can still be resumed.
func put_to_bed() -> void:
	_is_finished = _screen.night.saw_dawn()
