extends HudTrial
## The map marks and names what she needs, and can be pointed at with any device.


func test_the_map_names_the_gift_at_each_stone_and_gives_way_to_a_card() -> void:
	await stage("siege")
	await tap(KEY_TAB)
	var map: MapCard = game.night_screen.pane.map
	var places: MapPlaces = seat().map_places()
	var wild: Array = places.stones.filter(func(stone: Stone) -> bool: return stone.is_wild)
	check((wild[0] as Stone).gift.text in words_in(map), "the next stone's gift is listed")
	check((wild[0] as Stone).area_name in words_in(map), "so is the name of its area")
	check("press E" in words_in(map), "gates are explained, with her key")
	check_equal(_pins_of(MapPins.SIEGE).size(), places.sieges.size(), "the sieges marked")
	check_equal(_pins_of(MapPins.GATE).size(), places.gates.size() - 1, "the gates beside home")
	check_equal(_pins_of(MapPins.RELIC).size(), places.relics.size(), "the relics marked")
	check(places.sieges and places.relics and places.gates.size() > 1, "it has some of each")
	check(Vector2.ZERO in places.gates, "home is a gate")
	var billed: Array = places.legends.filter(
		func(one: MapLegend) -> bool: return one.standing == MapLegend.BILLED
	)
	check_equal(billed.size(), 0 if seat().figures().bill.gig else 1, "the headliners asleep")
	game.night_screen.pause()
	check(not map.visible, "the card is never drawn over the map")


func test_the_map_names_what_a_cursor_a_finger_or_a_key_points_at() -> void:
	await start(["--seed=7"])
	var stones: Array[Stone] = seat().map_places().stones
	await tap(KEY_TAB)
	check(stones[0].area_name in words_in(_sheet()), "it opens on the next wave")
	var second: MapPin = _pin_at(stones[1].place)
	var point: Vector2 = _sheet().global_position + _sheet().point_of(second)
	await click_at(point)
	check(stones[1].area_name in words_in(_sheet()), "a click names it: " + words_in(_sheet()))
	await tap(KEY_RIGHT)
	check(stones[2].area_name in words_in(_sheet()), "right goes on along the line")
	for is_pressed: bool in [true, false]:
		finger(0, is_pressed, point * get_window().content_scale_factor)
	await harness.frames(2)
	check_equal(_sheet().pointed, second, "what a finger points at")
	check(harness.state()["paused"], "none of that closes the map")
	for _time: int in 2:
		await tap(KEY_TAB)
	check(_sheet().pointed in _sheet().pins, "opened again, it points at one of its own marks")


func test_the_map_tells_her_from_her_lost_hat() -> void:
	await start(["--seed=7", "--set=witch.health.hits=1", "--arena=wolf*4"])
	await tap(KEY_TAB)
	check_equal(_pins_of(MapPins.HAT), [], "the hats while she wears hers")
	await tap(KEY_TAB)
	for _second: int in 60:
		harness.advance(0 if seat().map_places().hat else 60)
	await tap(KEY_TAB)
	check_equal(_pins_of(MapPins.HAT), [seat().map_places().hat.place], "the hats")
	check_equal(_pins_of(MapPins.WITCH), [seat().place()], "the witches")


func _sheet() -> MapSheet:
	return game.night_screen.pane.map.get_node(^"%Sheet")


func _pin_at(place: Vector2) -> MapPin:
	return _sheet().pins.filter(func(pin: MapPin) -> bool: return pin.place == place)[0]


## The places of the marks with that icon.
func _pins_of(icon: Texture2D) -> Array:
	var found: Array = _sheet().pins.filter(func(pin: MapPin) -> bool: return pin.icon == icon)
	return found.map(func(pin: MapPin) -> Vector2: return pin.place)
