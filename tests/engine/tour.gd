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
		game.cut_to(screen_name)
		await harness.pose()
		await settle()
		if game.night_screen:
			await _visit_night(look)
		else:
			await _visit_pages(screen_name, look)


## The studio is a tool for a desk, and is left out of exports.
func players_screens() -> Array:
	return Array(Screens.names()).filter(
		func(each: String) -> bool: return Screens.scene_of(each) != Screens.STUDIO
	)


func settle() -> void:
	for _frame: int in FRAMES_TO_LAY_OUT:
		await get_tree().process_frame


func showing(root: Node) -> Array[Control]:
	var found: Array[Control] = []
	for child: Node in root.get_children(true):
		if child is Control and (child as Control).is_visible_in_tree():
			found.append(child)
		if not child is Viewport:
			found.append_array(showing(child))
	return found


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


## A bot plays on to each scene, so that the HUD has plenty to show.
func _visit_night(look: Callable) -> void:
	for views: Array in [["legend"], ["rune"], ["headliner"], ["forest", "tutorial", "map"]]:
		game.nights.begin_at_once("7")
		harness.hold(true)
		check(
			NightStaging.stage(game.night_screen.night, views[0], 0),
			"the scene %s comes" % views[0]
		)
		for view: String in views:
			PosedNights.pose(view, game.night_screen)
			await settle()
			await look.call(view, game.screen)
	(game.screen.get_node(^"%Map") as Control).hide()
	game.night_screen.pause()
	await settle()
	await look.call("pause", game.screen)
