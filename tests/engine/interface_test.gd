extends Trial
## Menus sound by themselves, and the bedroom's music plays whenever no night does.

var _heard: Array[StringName] = []


func _ready() -> void:
	Interface.played.connect(_hear)


func test_the_interface_sounds_moves_presses_and_going_back() -> void:
	await start(["--seed=7"])
	await tap(KEY_ESCAPE)
	check_equal(_heard, [] as Array[StringName], "what opening a menu sounds")
	await tap(KEY_DOWN)
	await tap(KEY_UP)
	await tap(KEY_ESCAPE)
	check_equal(_heard.front(), &"move", "the first cue")
	check_equal(_heard.back(), &"back", "the last cue")
	await tap(KEY_ESCAPE)
	await tap(KEY_ENTER)
	check_equal(_heard.back(), &"press", "the cue of a button")


func test_a_screens_own_cue_replaces_the_interfaces_press() -> void:
	await start(["--seed=7"])
	var dice: Button = Button.new()
	add_child(dice)
	dice.pressed.connect(Interface.play.bind(&"dice"))
	dice.grab_focus()
	await tap(KEY_ENTER)
	check_equal(_heard, [&"dice"] as Array[StringName], "what was heard")


func test_the_bedroom_has_music_until_a_night_begins() -> void:
	await launch(["--screen=bedroom"])
	var indoors: Loops = Interface.get_node("%Indoors")
	for _frame: int in 900:
		if indoors.get_child_count() < 2:
			await get_tree().process_frame
	check_equal(indoors.get_child_count(), 2, "the number of loops in the bedroom")
	game.nights.begin_at_once("7")
	for _frame: int in 240:
		await get_tree().process_frame
	check_equal(indoors.get_child_count(), 0, "the number left in the night")


func _hear(cue: StringName) -> void:
	_heard.append(cue)
