class_name Tour
extends Trial
## Opens every screen of the table, and each of its pages, without drawing any of them.

const FRAMES_TO_LAY_OUT: int = 4

var _window_size: Vector2i


func _enter_tree() -> void:
	_window_size = get_window().size


func finish() -> void:
	get_window().size = _window_size
	SafeArea.pretended_insets = []
	await super()


## Awaits `look`, with the view's name and its root, for every view in the game.
func visit_every_view(look: Callable) -> void:
	game.profile = Profile.scratch(game.content)
	for screen_name: String in players_screens():
		await visit(screen_name, look)


## The same for the views of one screen.
func visit(screen_name: String, look: Callable) -> void:
	game.cut_to(screen_name)
	await harness.pose()
	await settle()
	if game.night_screen:
		await _visit_night(look)
	else:
		await _visit_pages(screen_name, look)


## Has a bot play on to one of the harness's scenes, so that the HUD has plenty to show.
func hold_night_at(scene: String) -> void:
	game.nights.begin_at_once("7")
	harness.hold(true)
	check(NightStaging.stage(game.night_screen.night, scene, 0), "the scene %s comes" % scene)
	await settle()


## The studio is a tool for a desk, and is left out of exports.
func players_screens() -> Array:
	return Array(Screens.names()).filter(
		func(each: String) -> bool: return Screens.scene_of(each) != Screens.STUDIO
	)


func settle() -> void:
	for _frame: int in FRAMES_TO_LAY_OUT:
		await get_tree().process_frame


func showing(root: Node) -> Array[Control]:
	return Misfits.showing(root)


func _visit_pages(screen_name: String, look: Callable) -> void:
	var bars: Array = showing(game.screen).filter(func(each: Node) -> bool: return each is TabBar)
	if bars.is_empty():
		await look.call(screen_name, game.screen)
	for bar: TabBar in bars:
		for tab: int in bar.tab_count:
			bar.current_tab = tab
			bar.grab_focus()
			await settle()
			await look.call("%s/%s" % [screen_name, bar.get_tab_title(tab)], game.screen)


func _visit_night(look: Callable) -> void:
	for views: Array in [["legend"], ["rune"], ["headliner"], ["forest", "tutorial", "map"]]:
		await hold_night_at(views[0])
		for view: String in views:
			PosedNights.pose(view, game.night_screen)
			await settle()
			await look.call(view, game.screen)
	game.night_screen.pane.map.hide()
	game.night_screen.pause()
	await settle()
	await look.call("pause", game.screen)
