class_name NightTrial
extends MenuTrial
## A trial of saved nights.

## Every notice since the trial began.
var _told: String


func _enter_tree() -> void:
	Notices.told.connect(func(text: String) -> void: _told += text)


## Starts a night of her own, leaves the decks, and holds it.
func begin_party(arguments: PackedStringArray = ["--seed=7"]) -> void:
	await start(arguments)
	await leave_decks()


func leave_decks() -> void:
	await fly(Vector2.RIGHT, 120)
	await fly(Vector2.ZERO, 0)
	harness.hold(true)


func advance(steps: int) -> void:
	harness.advance(steps)
	await harness.frames(1)


func lose() -> void:
	for _minute: int in 20:
		if not harness.state()["over"]:
			await advance(3600)
	check(harness.state()["over"], "the party ends")


## Ends the game as a kill would, with nothing more written, and starts it again.
func kill_and_launch(arguments: PackedStringArray = []) -> void:
	Storage.stand_down()
	await finish()
	check(Storage.take_over(), "the lock is free")
	await launch(arguments)


## The fingerprint of each saved night, the last played first.
func saved_fingerprints() -> Array:
	return SavedNight.all(game.content).map(fingerprint_of)


func fingerprint_of(saved: SavedNight) -> String:
	return JSON.parse_string(NightStaging.state(Seat.own_in(saved.night)))["fingerprint"]


func was_told(words: String) -> bool:
	return words in _told


func go_to_bed() -> void:
	await tap(KEY_ESCAPE)
	await click("Bed")
	await reach(&"morning")
