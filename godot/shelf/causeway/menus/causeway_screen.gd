class_name CausewayScreen
extends ShelfScreen
## What Causeway's screens share: the player's annals, and the ways into a run.

var annals: CausewayAnnals:
	get:
		return CausewayAnnals.of(game.shelf)


## Fades into a run, unless there is none; then the annals may have something to say.
func play(run: CausewayRun) -> void:
	_pass_on_notices()
	if run != null:
		game.open(&"causeway", CausewayPlay.arguments(run, run.hero().turns > 0))


## Takes up the unfinished run in a slot. If the config would change it, she is asked first.
func resume(slot: int) -> void:
	var save: CausewaySaveInfo = annals.unfinished(slot)
	if save == null:
		return
	var change: String = ""
	if save.lacks:
		change = tr("The game now lacks some of it: %s. Going on takes that out for good.")
		change %= ", ".join(save.lacks)
	elif save.has_other_rules:
		change = tr(
			"It was played with other mods. If it goes on with these, it can set no record."
		)
	if change:
		var text: String = "%s\n%s" % [save.run.standing, change]
		if not await Question.ask(self, tr("Change this run?"), text, tr("Go on"), tr("Leave it")):
			return
	play(annals.resume(slot))


## Await it. Whether a slot is empty, or she agrees to give up what is in it.
func may_replace(slot: int) -> bool:
	var save: CausewaySaveInfo = annals.unfinished(slot)
	if save == null:
		return true
	var heading: String = tr("Give up your unfinished run?")
	return await Question.ask(self, heading, save.run.standing, tr("Give it up"), tr("Keep it"))


## The slot that the last run that was given up would go back to.
func slot_of_given_up() -> int:
	var is_daily: bool = annals.unfinished(CausewayAnnals.SLOT_GIVEN_UP).run.date != ""
	return CausewayAnnals.SLOT_DAILY if is_daily else CausewayAnnals.SLOT_RUN


## Await it. Puts back the last run that was given up. False if she declines.
func undo_giving_up() -> bool:
	var in_the_way: CausewaySaveInfo = annals.unfinished(slot_of_given_up())
	if in_the_way:
		var heading: String = tr("Swap the two runs?")
		var text: String = tr("This one is given up in its place, which you can undo too:")
		text += "\n" + in_the_way.run.standing
		if not await Question.ask(self, heading, text, tr("Swap them"), tr("Cancel")):
			return false
	annals.undo_giving_up()
	return true


func watch_last_run() -> void:
	var run: CausewayRun = annals.watch()
	_pass_on_notices()
	if run != null:
		game.visit(&"causeway", CausewayPlay.arguments(run))


func _pass_on_notices() -> void:
	for notice: String in annals.take_notices():
		Notices.tell(notice)
