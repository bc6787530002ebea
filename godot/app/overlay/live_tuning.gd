class_name LiveTuning
extends Control
## Applies each config file as it is saved, in a development run. In any, marks a modified night.

const AS_STARTED: int = 1
const MSEC_BETWEEN_LOOKS: int = 200
## These draw from the config as they open, and lose nothing by being opened again.
const REOPENED: Array[StringName] = [&"bedroom", &"bestiary"]

var _looked_at_msec: int = 0
var _revision: int = AS_STARTED
## Why the night could not take up the present values.
var _refusal: String = ""

@onready var mark: Label = %Modified
@onready var trouble: Label = %Trouble
@onready var _card: Control = %TroubleCard
@onready var _overlay: Overlay = owner


func _process(_delta: float) -> void:
	var game: Game = _overlay.game
	if game.screen == null or Time.get_ticks_msec() - _looked_at_msec < MSEC_BETWEEN_LOOKS:
		return
	_looked_at_msec = Time.get_ticks_msec()
	if _overlay.is_development_run():
		_apply(game)
	mark.visible = game.night_screen != null and game.night_screen.night.is_modified()


func _apply(game: Game) -> void:
	game.content.refresh()
	if game.content.revision != _revision:
		_revision = game.content.revision
		_refusal = ""
		Interface.begin(game.content)
		if _is_reopened(game.screen.screen_name):
			game.cut_to(game.screen.screen_name)
		get_tree().call_group(ShelfScreen.GROUP, &"retune")
	# Until a file is saved, a night that was resumed keeps the rules that it had.
	if game.night_screen != null and _revision > AS_STARTED and _refusal.is_empty():
		_retune(game, game.night_screen)
	trouble.text = game.content.problem() if game.content.problem() else _refusal
	# The studio shows mistakes for itself.
	_card.visible = trouble.text != "" and not game.screen.screen_name.begins_with("studio")


func _is_reopened(screen_name: StringName) -> bool:
	var entry: ShelfEntry = Shelves.owner_of(screen_name)
	return screen_name in (entry.reopened_screens if entry else REOPENED)


func _retune(game: Game, screen: NightScreen) -> void:
	var retuning: Retuning = screen.night.retune(game.content)
	if retuning == null:
		return
	_refusal = retuning.problem
	if retuning.has_restarted:
		game.cut_to(&"night", NightScreen.arguments(screen.night, screen.is_held))
		Notices.tell(tr("The island has changed, so the night has begun again."))
		return
	if retuning.looks_different:
		screen.couch.redraw()
	if retuning.sounds_different:
		screen.sound.begin(screen.seat)
