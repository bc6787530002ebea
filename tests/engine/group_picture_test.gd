extends NightTrial
## The morning's picture has everyone in it, however many they are.

const PICTURE: PackedScene = preload("res://godot/home/morning/group_picture.tscn")
const HER: Rect2 = Rect2(-14, -46, 28, 46)


func test_a_lineup_hides_no_face_and_has_her_in_front() -> void:
	for counts: Vector2i in [Vector2i(0, 0), Vector2i(1, 0), Vector2i(0, 1), Vector2i(9, 5)]:
		var boxes: Array[Rect2] = [HER]
		for index: int in counts.x + counts.y:
			var box: Vector2 = (
				Vector2(50 + index * 3, 36 + index) * (1 if index < counts.x else 1.7)
			)
			boxes.append(Rect2(Vector2(-box.x * 0.4, -box.y), box))
		var lineup: Lineup = Lineup.new(boxes, counts.x + 1, 360.0, 0.0)
		check_equal(lineup.places.size(), boxes.size(), "the number placed")
		check_equal(lineup.places[-1].index, 0, "who is in front")
		check(lineup.bounds.size.x <= 360.0, "%s keep to their width" % counts)
		for nth: int in lineup.places.size() - 1:
			var place: Lineup.Place = lineup.places[nth]
			var face: Vector2 = Vector2(0.2 if place.is_mirrored else 0.8, 0.15)
			face = place.box.position + place.box.size * face
			var hides: Callable = func(it: Lineup.Place) -> bool: return it.box.has_point(face)
			check(
				not lineup.places.slice(nth + 1).any(hides), "face %d of %s shows" % [nth, counts]
			)


func test_a_lineup_has_a_coven_side_by_side_before_its_animals() -> void:
	var boxes: Array[Rect2] = [HER, HER, HER, HER, Rect2(-20, -36, 50, 36), Rect2(-20, -36, 50, 36)]
	var places: Array[Lineup.Place] = Lineup.new(boxes, boxes.size(), 360.0, 0.0, 4).places
	var order: Array = places.map(func(place: Lineup.Place) -> int: return place.index)
	check_equal(order.slice(2), [3, 2, 1, 0], "those in front")
	for place: Lineup.Place in places:
		var meets: Callable = func(it: Lineup.Place) -> bool: return it.box.intersects(place.box)
		check_equal(places.filter(meets).size(), 1, "those where %d stands" % place.index)


func test_the_group_picture_holds_nobody_one_animal_or_a_crowd_at_any_size() -> void:
	await launch([])
	var arenas: Dictionary[String, int] = {
		"hare": 1, "fox:following,hare": 2, "fox*9:following,elk*8:following,hare": 18
	}
	for arena: String in arenas:
		var switches: Switches = Switches.from_arguments(["--arena=" + arena])
		var picture: GroupPicture = PICTURE.instantiate()
		game.screen.add_child(picture)
		picture.take(game, Seat.own_in(Night.begin(game.content, switches, "7")))
		for size: Vector2 in [Vector2(370, 250), Vector2(330, 200), Vector2(120, 60)]:
			picture.size = size
			check_equal(picture.boxes().size(), arenas[arena], "the number in the picture")
			var whole: Rect2 = Rect2(Vector2.ZERO, size)
			check(picture.boxes().all(whole.encloses), "%s fit in %s" % [arena, size])
		picture.free()


func test_the_group_picture_has_her_stack_and_the_legend_that_she_won() -> void:
	await start(["--seed=7", "--wave=8"])
	var company: Array[Companion] = seat().company()
	check_equal(company[-1].level, Illustrator.LEGEND, "the level of the last of her company")
	await go_to_bed()
	check_equal(_picture().boxes().size(), company.size() + 1, "the number in the picture")


func test_after_a_reload_the_group_picture_has_her_in_what_she_wore_that_night() -> void:
	await begin_party()
	var worn: PackedByteArray = _her_pixels(seat())
	await lose()
	game.profile.roll_outfit(1)
	await launch([])
	check_equal(harness.state()["screen"], &"morning", "the screen")
	check_equal(_picture().boxes().size(), 1, "the number in the picture")
	check(_her_pixels(Seat.own_in((game.screen as Morning).night)) == worn, "she is as she was")
	var unplayed: Night = Night.begin(game.content, game.switches, "7")
	check(_her_pixels(Seat.own_in(unplayed)) != worn, "a night with no outfit has today's")


func _picture() -> GroupPicture:
	return control("Picture")


func _her_pixels(of: Seat) -> PackedByteArray:
	var her: Cutout = Illustrator.of(game.content).witch_of(of, game.profile, "stand", 0)
	return her.texture.get_image().get_data()
