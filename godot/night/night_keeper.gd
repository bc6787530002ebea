class_name NightKeeper
extends Node
## Saves its screen's night, and what the profile has earned from it, as it is played. It hands over
## to the recovery screen if the rules panic.

## With the time that a write takes, a crash loses less than five seconds.
const SECONDS_BETWEEN_SAVES: float = 2.0

var _was_paused: bool = false
var _seconds_unsaved: float = 0.0

@onready var _screen: NightScreen = get_parent()


func _ready() -> void:
	add_to_group(StoredFiles.KEEPERS)
	await _screen.ready
	# She may be in the middle of a fight, and the player's hands are not yet on the keys.
	if _screen.night.is_resumed():
		_screen.pause()


func _process(delta: float) -> void:
	var night: Night = _screen.night
	if night.fault():
		_screen.game.open(&"recovery", Recovery.arguments(night, night.fault()))
		return
	_seconds_unsaved += delta
	if night.is_save_due() or _seconds_unsaved >= SECONDS_BETWEEN_SAVES:
		_seconds_unsaved = 0.0
		_screen.game.profile.keep_night(_screen.seat)
		night.save_latest()
	if _screen.is_paused() and not _was_paused:
		store()
	_was_paused = _screen.is_paused()


func _exit_tree() -> void:
	store()


## Saves the night whole.
func store() -> void:
	if not _screen.night.fault():
		_screen.game.profile.keep_night(_screen.seat)
		_screen.night.save()
