extends ScreenProbe


## The keys of `coven run`, with her witch, what is near her, the roster and the screen's state.
func facts() -> Dictionary:
	var screen: NightScreen = game.night_screen
	var state: Dictionary = JSON.parse_string(NightStaging.state(screen.seat))
	state["paused"] = screen.is_paused()
	state["photo"] = screen.photo.visible
	state["section"] = screen.sound.music.conductor.section()
	state["touch"] = screen.pane.touch.targets()
	state["witches"] = screen.night.witches().map(_describe)
	state["panes"] = screen.couch.panes.map(func(pane: Pane) -> int: return pane.seat.number())
	state["pings"] = screen.world.view.pings().map(_describe_ping)
	state["census"] = screen.world.view.census(Vector2.INF)
	state["link"] = screen.room_keeper.invitation.link()
	state["leads"] = screen.room_keeper.room != null and screen.room_keeper.room.is_led_here()
	return state


func _describe(witch: WitchFigures) -> Dictionary:
	return {
		"number": witch.number,
		"name": witch.name,
		"place": [witch.place.x, witch.place.y],
		"presence": word(&"WitchFigures", "", witch.presence),
		"hits": witch.hits,
		"own": witch.is_own,
	}


func _describe_ping(ping: Ping) -> Dictionary:
	return {"witch": ping.witch.number, "place": [ping.place.x, ping.place.y]}
