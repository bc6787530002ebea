class_name ShelfStaging
## What a game on the shelf can show that no player has played. A game that needs any has a
## subclass at `Screens.STAGING`.

const SECONDS_A_DAY: float = 86_400.0


## The staging of each game's shots that are not screens of their own.
static func by_shot() -> Dictionary[String, ShelfStaging]:
	var found: Dictionary[String, ShelfStaging] = {}
	for entry: ShelfEntry in Shelves.entries():
		if ResourceLoader.exists(Screens.STAGING % entry.pack):
			var staging: ShelfStaging = (load(Screens.STAGING % entry.pack) as GDScript).new()
			for shot: String in staging.shots():
				found[shot] = staging
	return found


## Holds the shelf's clock at the start of today, so that the date stays and idle motion is still.
static func stop_the_clock() -> void:
	var now: float = Time.get_unix_time_from_system()
	Shelves.clock = _stopped_at.bind(now - fmod(now, SECONDS_A_DAY))


## Swaps the player's profile and progress for a new player's, which are never stored.
static func borrow_shelf(game: Game) -> void:
	game.profile = Profile.scratch(game.content)
	game.shelf = ShelfStore.scratch(game.content, Shelves.clock)


func shots() -> PackedStringArray:
	return []


## Sets up one of its `shots`. It may await.
func pose(_shot: String, _harness: Harness) -> void:
	pass


## Gives one of the entry's `staged_screens` something to show, before it enters the tree.
func fill(_screen: Screen) -> void:
	pass


static func _stopped_at(seconds: float) -> float:
	return seconds
