class_name CausewayScreen
extends Screen
## What Causeway's screens share: the player's annals, and the prize that they earn.

const PRIZE: String = "hat/antlers"
const POSED_RUNS: int = 5

var annals: CausewayAnnals:
	get:
		return annals_of(game)


## Reads them if this is the first time that they are wanted.
static func annals_of(owner_game: Game) -> CausewayAnnals:
	if owner_game.causeway == null:
		var is_for_shots: bool = not owner_game.switches.shots().is_empty()
		var content: Content = owner_game.content
		owner_game.causeway = (
			CausewayAnnals.scratch(content) if is_for_shots else CausewayAnnals.open(content)
		)
		_pass_on_notices(owner_game.causeway)
	return owner_game.causeway


func may_stand_upright() -> bool:
	return true


## Fades into a run, unless there is none; then the annals may have something to say.
func play(run: CausewayRun) -> void:
	_pass_on_notices(annals)
	if run != null:
		game.open(&"causeway", {"run": run, "is_resumed": run.hero()["turns"] > 0})


func watch_last_run() -> void:
	var run: CausewayRun = annals.watch()
	_pass_on_notices(annals)
	if run != null:
		game.visit(&"causeway", {"run": run})


## Puts the prize in her wardrobe. True if it was earned, and was not there yet.
func award_prize() -> bool:
	var is_new: bool = annals.has_prize() and game.profile.lock_on(PRIZE) != ""
	if is_new:
		game.profile.award(PRIZE)
	return is_new


## For a shot: swaps the player's annals for those of a bot that has played a few runs.
func borrow_annals() -> void:
	game.causeway = CausewayAnnals.scratch(game.content)
	annals.rehearse(POSED_RUNS)


static func _pass_on_notices(from: CausewayAnnals) -> void:
	for notice: String in from.take_notices():
		Notices.tell(notice)
