class_name CausewayPoses
extends ShelfStaging
## Runs of Causeway that a bot has played, for its shots and for a screen that is opened bare.

## Those that are not screens of their own, each with the scene that it begins from.
const SHOTS: Dictionary[String, String] = {
	"causeway-caverns": "caverns",
	"causeway-bridge": "bridge",
	"causeway-tutorial": "tutorial",
	"causeway-offer": "offer",
	"causeway-shop": "shop",
	"causeway-talk": "talk",
	"causeway-stairs": "stairs",
	"causeway-match": "match",
	"causeway-brink": "brink",
	"causeway-bres": "finale",
	"causeway-pause": "caverns",
	"causeway-sheet": "caverns",
}
const PAST_RUNS: int = 5


## Opens a run that the bot has played up to a scene.
static func open_scene(game: Game, scene: String) -> CausewayPlay:
	var run: CausewayRun = CausewayStaging.scene(CausewayAnnals.of(game.shelf), scene)
	game.cut_to(&"causeway", CausewayPlay.arguments(run))
	return game.screen


## Swaps the player's annals for those of a bot's few runs, and opens the screen again.
static func borrow_annals(game: Game) -> void:
	borrow_shelf(game)
	CausewayStaging.play_runs(CausewayAnnals.of(game.shelf), PAST_RUNS)
	CausewayAnnals.of(game.shelf).dismiss_ending()
	game.cut_to(game.screen.screen_name)


func shots() -> PackedStringArray:
	return PackedStringArray(SHOTS.keys())


func pose(shot: String, harness: Harness) -> void:
	var screen: CausewayPlay = open_scene(harness.game, SHOTS[shot])
	if shot == "causeway-pause":
		screen.pause()
	elif shot == "causeway-sheet":
		screen.open_sheet()
	await harness.pose()


func fill(screen: Screen) -> void:
	var annals: CausewayAnnals = CausewayAnnals.of(screen.game.shelf)
	if screen is CausewayPlay:
		(screen as CausewayPlay).run = CausewayStaging.scene(annals, screen.screen_name)
		return
	if annals.ending() == null:
		annals = CausewayAnnals.of(ShelfStore.scratch(screen.game.content, Shelves.clock))
		CausewayStaging.play_runs(annals, PAST_RUNS)
	CausewayEnd.arguments(annals).call(screen)
