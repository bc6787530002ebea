extends ScreenProbe

const WAVES_PLAYED: int = 6


func pose() -> void:
	game.profile.rehearse(Night.begin(game.content, game.switches, "7"), "skilled", WAVES_PLAYED)
	game.cut_to(&"bestiary")
	(part("Animals") as BestiaryPage).draw_all()
