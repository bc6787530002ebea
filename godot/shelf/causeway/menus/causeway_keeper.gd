class_name CausewayKeeper
extends Node
## Saves a run every little while, and whenever the stored files ask.

const GROUP: StringName = &"causeway_keepers"
const SECONDS_BETWEEN_SAVES: float = 2.0

var _annals: CausewayAnnals
var _run: CausewayRun
var _seconds_unsaved: float = 0.0


func _process(delta: float) -> void:
	_seconds_unsaved += delta
	if _seconds_unsaved >= SECONDS_BETWEEN_SAVES:
		store()


func follow(annals: CausewayAnnals, run: CausewayRun) -> void:
	_annals = annals
	_run = run
	add_to_group(GROUP)
	add_to_group(StoredFiles.KEEPERS)


func store() -> void:
	_seconds_unsaved = 0.0
	if _run != null:
		_annals.keep(_run)


## For live tuning: opens the run's screen again if its rules have changed.
func retune(game: Game) -> void:
	var retuned: CausewayRun = _annals.retune(_run)
	if retuned != null:
		game.cut_to(&"causeway", CausewayPlay.arguments(retuned))
