class_name CausewayRecovery
extends ShelfRecovery
## The recovery screen, after a panic in Causeway's rules. The title offers the last save.


## With no panic of its own to tell of, it offers the last one that was stored.
func _recording() -> PackedByteArray:
	return recording if recording else CausewayAnnals.of(game.shelf).recording_of_panic()
