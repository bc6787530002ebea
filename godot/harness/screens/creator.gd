extends ScreenProbe


func pose() -> void:
	game.profile.roll_outfit(12)
	(game.screen as Creator).show_outfit()
