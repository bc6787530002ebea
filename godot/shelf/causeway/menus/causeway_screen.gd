class_name CausewayScreen
extends Screen
## What Causeway's screens share: the player's annals, and the prize that they earn.

const PRIZE: String = "hat/antlers"
const POSED_RUNS: int = 5

var annals: CausewayAnnals:
	get:
		return _stand_in if _stand_in else annals_of(game)

## A bot's annals, which this screen alone shows in place of the player's.
var _stand_in: CausewayAnnals


## Reads them if this is the first time that they are wanted.
static func annals_of(owner_game: Game) -> CausewayAnnals:
	if owner_game.causeway == null:
		var content: Content = owner_game.content
		var is_staged: bool = ShelfGame.is_staged(owner_game)
		owner_game.causeway = (
			CausewayAnnals.scratch(content) if is_staged else CausewayAnnals.open(content)
		)
	return owner_game.causeway


## Puts the prize in her wardrobe, if it has been earned.
static func award_prize(owner_game: Game) -> void:
	if annals_of(owner_game).has_prize():
		owner_game.profile.award(PRIZE)


func may_stand_upright() -> bool:
	return true


## Fades into a run, unless there is none; then the annals may have something to say.
func play(run: CausewayRun) -> void:
	_pass_on_notices(annals)
	if run != null:
		game.open(&"causeway", CausewayPlay.arguments(run, run.hero()["turns"] > 0))


## Takes up the unfinished `run` or `daily`. If the config would change it, she is asked first.
func resume(slot: String) -> void:
	var run: Dictionary = annals.unfinished(slot)
	if run.is_empty():
		return
	var change: String = ""
	if run["lacks"]:
		change = tr("The game now lacks some of it: %s. Going on takes that out for good.")
		change %= ", ".join(run["lacks"])
	elif run["has_other_rules"]:
		change = tr(
			"It was played with other mods. If it goes on with these, it can set no record."
		)
	if change:
		var text: String = "%s\n%s" % [RunWords.standing(run), change]
		if not await Question.ask(self, tr("Change this run?"), text, tr("Go on"), tr("Leave it")):
			return
	play(annals.resume(slot))


## Await it. Whether the `run` or `daily` slot is empty, or she agrees to give up what is in it.
func may_replace(slot: String) -> bool:
	var run: Dictionary = annals.unfinished(slot)
	if run.is_empty():
		return true
	var heading: String = tr("Give up your unfinished run?")
	var text: String = RunWords.standing(run)
	return await Question.ask(self, heading, text, tr("Give it up"), tr("Keep it"))


## Await it. Puts back the last run that was given up, and gives its slot unless she declines.
func undo_giving_up() -> String:
	var slot: String = "daily" if annals.unfinished("given_up")["date"] else "run"
	var in_the_way: Dictionary = annals.unfinished(slot)
	if in_the_way:
		var heading: String = tr("Swap the two runs?")
		var text: String = tr("This one is given up in its place, which you can undo too:")
		text += "\n" + RunWords.standing(in_the_way)
		if not await Question.ask(self, heading, text, tr("Swap them"), tr("Cancel")):
			return ""
	annals.undo_giving_up()
	return slot


func watch_last_run() -> void:
	var run: CausewayRun = annals.watch()
	_pass_on_notices(annals)
	if run != null:
		game.visit(&"causeway", CausewayPlay.arguments(run))


## For a shot: swaps the player's annals for those of a bot that has played a few runs.
func borrow_annals() -> void:
	game.profile = Profile.scratch(game.content)
	game.causeway = _rehearsed()


## Shows such a bot's annals on this screen alone, and leaves the player's as they are.
func show_stand_in() -> void:
	_stand_in = _rehearsed()


func _rehearsed() -> CausewayAnnals:
	var rehearsed: CausewayAnnals = CausewayAnnals.scratch(game.content)
	rehearsed.rehearse(POSED_RUNS)
	return rehearsed


static func _pass_on_notices(from: CausewayAnnals) -> void:
	for notice: String in from.take_notices():
		Notices.tell(notice)
