class_name CausewayRecords
extends CausewayScreen
## Bests and totals, the last few runs, and the ghosts that they have left.


func _ready() -> void:
	(%Counts as CausewayCounts).show_counts(annals.records())
	(%Runs as HeroRoll).list_runs(annals.past_runs())
	(%Ghosts as HeroRoll).list_ghosts(annals.ghosts())
	(%Watch as Button).visible = not annals.past_runs().is_empty()
	(%Watch as Button).pressed.connect(watch_last_run)
	(%Back as Button).pressed.connect(go_back)
	(%Back as Button).grab_focus()
