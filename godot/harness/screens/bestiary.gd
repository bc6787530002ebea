extends ScreenProbe

const WAVES_PLAYED: int = 6


func pose() -> void:
	var night: Night = Night.begin(game.content, game.switches, "7")
	NightStaging.play_for(game.profile, Seat.own_in(night), "skilled", WAVES_PLAYED)
	game.cut_to(&"bestiary")
	(part("Animals") as BestiaryPage).draw_all()
