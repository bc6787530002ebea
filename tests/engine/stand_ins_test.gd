extends NightTrial
## While a set is being downloaded, a coarser one is drawn in its place.

const BAKED: String = "res://assets/baked/"


func test_a_fight_shows_every_animal_before_their_sprites_have_come() -> void:
	await start(["--screen=night"])
	check(harness.stage("fight", "7"), "there is a fight")
	var whole: Dictionary = harness.state()
	var late: Array[String] = _hold_back(["creature-", "area-", "legend-"])
	harness.stage("fight", "7")
	var coarse: Dictionary = harness.state()
	var missed: int = SpriteDownloads.missed().size()
	_deliver(late)
	check(whole["census"]["hostile"] > 0, "foes are in the picture")
	check_equal(coarse["census"]["hostile"], whole["census"]["hostile"], "the foes drawn")
	check_equal(coarse["fingerprint"], whole["fingerprint"], "the night")
	check(missed > 1 and missed < late.size() >> 1, "what is near is asked for, not %d" % missed)
	check(SpriteDownloads.missed().is_empty(), "nothing is missed once it has come")


func test_a_headliner_is_seen_before_any_of_its_sets_has_come() -> void:
	await start(["--screen=night"])
	var late: Array[String] = _hold_back(["legend-"])
	check(harness.stage("headliner", "7"), "there is a headliner")
	var coarse: Dictionary = harness.state()["census"]
	var cutout: Cutout = Illustrator.of(game.content).portrait("fox", Illustrator.LEGEND, false)
	_deliver(late)
	harness.stage("headliner", "7")
	check_equal(coarse, harness.state()["census"], "who is drawn")
	check(cutout.texture.get_height() > 150, "a menu has a legend of its full size")


func test_a_menu_draws_an_animal_at_its_full_size_before_its_sprites_have_come() -> void:
	await start(["--screen=bedroom"])
	var illustrator: Illustrator = Illustrator.of(game.content)
	var wolf: Callable = func() -> Image:
		return illustrator.portrait("wolf", Illustrator.ADULT, false).texture.get_image()
	var whole: Image = wolf.call()
	var late: Array[String] = _hold_back(["creature-wolf"])
	var coarse: Image = wolf.call()
	check_equal(Array(SpriteDownloads.missed()), ["creature-wolf"], "what is asked for")
	_deliver(late)
	check(coarse.get_size().distance_to(whole.get_size()) < 8.0, "it is about as large")
	check(coarse.get_data() != whole.get_data(), "it is another picture")
	check((wolf.call() as Image).get_data() == whole.get_data(), "it is whole once it has come")


func test_the_bestiary_is_drawn_again_when_its_sprites_come() -> void:
	await start(["--screen=bedroom"])
	var late: Array[String] = _hold_back(["creature-"])
	game.cut_to(&"bestiary")
	await harness.frames(2)
	var figure: Figure = unique("Animals").get_node(^"%Third")
	var coarse: Cutout = figure.frames[0]
	_deliver(late)
	game.downloads.missed_sprites_came.emit()
	var is_same: bool = (
		figure.frames[0].texture.get_image().get_data() == coarse.texture.get_image().get_data()
	)
	check(not is_same, "the animal in the glade has a finer picture")


func _hold_back(kinds: Array[String]) -> Array[String]:
	var late: Array[String] = []
	for file: String in DirAccess.get_files_at(BAKED):
		if ("@" not in file or file.begins_with("legend-")) and kinds.any(file.begins_with):
			late.append(file.get_basename())
			SpriteDownloads.expect(file.get_basename())
	return late


func _deliver(late: Array[String]) -> void:
	for each: String in late:
		SpriteDownloads.receive(each, FileAccess.get_file_as_bytes(BAKED + each + ".sprites"))
