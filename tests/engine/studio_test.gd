extends ModdingTrial
## Each lab of the studio, worked with the mouse and keys.

var _studio: Studio


func test_studio_tuning_searches_refuses_and_saves_only_the_value() -> void:
	var written: String = '{\r\n  "step_down": 0.50, "blink": { "distance": 11 }\r\n}\r\n'
	write("witch", written)
	var lab: TuningLab = await _open("Tuning")
	await _type(lab.knobs.search, "witch.blink distance")
	var row: KnobRow = lab.knobs.rows()[0]
	check_equal([row.knob.path, row.field.text], ["witch.blink.distance", "11"], "the first row")
	check(row.knob.note != "" and "from" in row.knob.allows, "it has its note and range")

	await _type(row.field, "9000")
	await expect_soon(func() -> bool: return "9000" in _studio.workshop.trouble(), "it is refused")
	await harness.frames(2)
	check_equal(row.field.text, "11", "the value after that")
	await _type(row.field, "12.5")
	await expect_soon(func() -> bool: return row.is_changed, "a sound value is taken")
	check_equal(read("witch"), written, "the file before saving")
	check(_studio.workshop.change("party.waves.gap.0", "21"), "an item of a list changes")
	await _click(_studio.get_node(^"%Save"))
	check_equal(read("witch"), written.replace("11", "12.5"), "the file after saving")
	var gap: Array = JSON.parse_string(read("party"))["waves"]["gap"]
	check(gap.size() == 2 and gap[0] == 21, "a mod is given the whole list: %s" % [gap])
	check(_studio.workshop.draft.changes().is_empty(), "nothing is left to save")


func test_studio_art_lab_shows_every_pose_and_follows_a_slider() -> void:
	var lab: ArtLab = await _open("Art")
	var shown: Array[Node] = lab.exhibits()
	check_equal(shown.size(), Pose.levels().size() * Pose.actions().size(), "the number of poses")
	check(shown.all(func(each: Exhibit) -> bool: return each.has_picture()), "each has a picture")
	var height: float = (shown[0] as Exhibit).size.y
	var by_day: Color = (await harness.picture()).get_pixelv((shown[0] as Control).global_position)
	await _click(lab.night_light)
	var by_night: Color = (await harness.picture()).get_pixelv(
		(lab.exhibits()[0] as Control).global_position
	)
	check(by_night.v < by_day.v, "night is darker")

	await _type(lab.knobs.search, "fox.size")
	var row: KnobRow = lab.knobs.rows()[0]
	await _click(row.slider, Vector2(0.8, 0.5))
	await expect_soon(func() -> bool: return row.is_changed and lab.is_settled(), "it is baked")
	await harness.frames(2)
	check((lab.exhibits()[0] as Control).size.y > height, "the fox has grown")

	lab.choose("tree birch")
	await expect_soon(lab.is_settled, "a tree is baked")
	check_equal(lab.exhibits().size(), 10, "the number of trees")


func test_studio_arena_gives_the_verdict_of_the_rules() -> void:
	var lab: ArenaLab = await _open("Arena")
	lab.theirs.species.choose("hare")
	await harness.frames(3)
	check(lab.night.steps_played() > 0 and "Fighting" in lab.outcome.text, "the fight is played")
	await _click(lab.get_node(^"%Finish"))
	check("won" in lab.outcome.text, "four wolves beat three hares: " + lab.outcome.text)
	await _type(lab.get_node(^"%Groups"), "wolf,baer")
	check('did you mean "bear"' in lab.outcome.text, "a slip is named: " + lab.outcome.text)


func test_studio_map_lab_shows_the_island_of_a_seed() -> void:
	var lab: MapLab = await _open("Map")
	await _type(lab.seed_field, "full moon")
	var route: Array = coven(["map", "--seed=full moon", "--out=" + folder + "/map.png"])["route"]
	check_equal(lab.areas.get_root().get_child_count(), route.size(), "the number of areas")
	await _click(lab.chart, lab.chart.stone_at(4) / lab.chart.size)
	check_equal(lab.areas.get_selected().get_text(1), route[4]["area"], "the area clicked")


func test_studio_music_lab_pins_a_section_and_mutes_its_parts() -> void:
	var lab: MusicLab = await _open("Music")
	var index: int = _studio.workshop.content.ids(MusicLab.SECTIONS).find("acid") + 1
	await _click(lab.sections, lab.sections.get_item_rect(index).get_center() / lab.sections.size)
	check_equal(lab.audition.section(), "acid", "the section")
	var whole: float = _loudness(lab)
	await _click(lab.row_of(lab.audition.parts()[0]).solo)
	var alone: float = _loudness(lab)
	await _click(lab.row_of(lab.audition.parts()[0]).mute)
	var silent: float = _loudness(lab)
	check(whole > alone and alone > 10.0 * silent, "levels fall: %s" % [[whole, alone, silent]])
	await _click(lab.row_of(lab.audition.parts()[0]).mute)
	await _click(lab.play_button)
	await expect_soon(func() -> bool: return lab.level.value > 0.0, "it plays")
	await _click(lab.cues, lab.cues.get_item_rect(0).get_center() / lab.cues.size)
	check(lab.clip_player.stream.get_length() > 0.01, "a cue is rendered")


func test_studio_offers_the_sounds_and_sprites_of_the_shelfs_packs() -> void:
	await _open("Music")
	var content: Content = _studio.workshop.content
	check("causeway_bridge" in Audition.ambiences(content), "an air is listed")
	check(Audition.ambience(content, "causeway_bridge") != null, "it can be played")
	check("causeway-heroes" in content.set_names(), "a set of sprites is listed")


func _open(title: String) -> Lab:
	await launch_modded(["--screen=studio"])
	_studio = (game.screen as StudioScreen).studio
	var lab: Lab = _studio.open(title)
	await expect_soon(lab.is_settled, "the lab opens")
	await harness.frames(2)
	return lab


## Clicks at that share of a control's width and height.
func _click(control: Control, share: Vector2 = Vector2(0.5, 0.5)) -> void:
	var point: Vector2 = control.global_position + control.size * share
	var motion: InputEventMouseMotion = InputEventMouseMotion.new()
	motion.position = point
	harness.send(motion)
	mouse(MOUSE_BUTTON_LEFT, true, point)
	mouse(MOUSE_BUTTON_LEFT, false, point)
	await harness.frames(2)


func _type(field: LineEdit, text: String) -> void:
	await _click(field)
	field.select_all()
	await type(text)
	await tap(KEY_ENTER)
	await harness.frames(1)


## The mean size of a second's samples, once any echoes have died away.
func _loudness(lab: MusicLab) -> float:
	const SECOND: int = 44_100
	lab.audition.render(3 * SECOND)
	var total: float = 0.0
	for sample: Vector2 in lab.audition.render(SECOND):
		total += absf(sample.x)
	return total / SECOND
