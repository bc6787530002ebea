extends ScreenProbe


func pose() -> void:
	var played: Night = Night.begin(game.content, game.switches, "7")
	NightStaging.play_for(game.profile, Seat.own_in(played), "novice", played.dawn_wave())
	game.profile.keep_night(Seat.own_in(played))
	game.cut_to(&"morning", Morning.arguments(played))


func facts() -> Dictionary:
	return {"share": (game.screen as Morning).share_text()}
