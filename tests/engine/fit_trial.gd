class_name FitTrial
extends Tour
## A trial that looks at layouts in every window, and reports each fault where it was first seen.
##
## With `LAYOUT_PICTURES` set to a path such as `out/*360x640*`, it saves the pictures that match.

const SMALLEST: Vector2i = Vector2i(360, 640)
const UPRIGHT: Vector2i = Vector2i(390, 780)
const SIDEWAYS: Vector2i = Vector2i(780, 360)
const LAPTOP: Vector2i = Vector2i(1280, 800)
const WIDEST: Vector2i = Vector2i(3440, 1440)
const TABLET: Vector2i = Vector2i(1024, 768)
const NOTCHED: Vector2i = Vector2i(844, 390)
const NOTCH: Array[float] = [47.0, 0.0, 47.0, 21.0]
const LARGEST_TEXT: float = 1.4
## The windows, by the text's size and whether its font is the plain one.
const LAYOUTS: Dictionary[Array, Array] = {
	[1.0, false]: [SMALLEST, UPRIGHT, SIDEWAYS, LAPTOP, WIDEST],
	[LARGEST_TEXT, false]: [SMALLEST, UPRIGHT, SIDEWAYS, LAPTOP, WIDEST, TABLET],
	[LARGEST_TEXT, true]: [SMALLEST, NOTCHED],
}
const WALKED: Array[String] = ["360x640 text 1.4", "780x360 text 1.4"]

var _slips: Dictionary[String, String] = {}


func verdict() -> PackedStringArray:
	for slip: String in _slips:
		check(false, "%s (%s)" % [slip, _slips[slip]])
	return super()


## Starts as a new player, whose profile is never stored.
func begin(arguments: PackedStringArray = []) -> void:
	await launch(arguments)
	game.profile = Profile.scratch(game.content)


## Screens open upright here, since they open wide in every other test.
func visit(screen_name: String, look: Callable) -> void:
	await resize(UPRIGHT)
	await super(screen_name, look)


## Checks what is under `root` in every layout, and that a pad can reach all of it.
func check_fit(view: String, root: Node) -> void:
	await in_every_layout(
		func() -> void:
			await note_misfits(view, root)
			await note_a_notice(view, root)
			await _note_a_pads_walk(view, root)
	)


## In every layout, taps `opener`, checks the node that `dialog` then gives, and backs out of it.
func check_dialog(view: String, opener: Control, dialog: Callable) -> void:
	await in_every_layout(
		func() -> void:
			var tapped: Rect2 = await tap_on(opener)
			var opened: Node = dialog.call()
			if opened == null or not opened.visible:
				note(view, ["a tap on %s opens it" % opener.name])
				return
			await note_misfits(view, opened)
			note(view, Misfits.new(opened).under_thumb(tapped))
			await _note_a_pads_walk(view, opened)
			await tap(KEY_ESCAPE)
			Device.last_used = Device.Kind.TOUCH
			await get_tree().create_timer(Question.QUIET_SECONDS).timeout
	)


## The same for the question that `opener` asks.
func check_question(view: String, opener: Control) -> void:
	await check_dialog(view, opener, func() -> Node: return Question.current)


func in_every_layout(look: Callable) -> void:
	for lettering: Array in LAYOUTS:
		Settings.text_size = lettering[0]
		Settings.plain_font = lettering[1]
		for window: Vector2i in LAYOUTS[lettering]:
			await resize(window)
			await look.call()
	Settings.reset()
	await settle()


func resize(window: Vector2i) -> void:
	SafeArea.pretended_insets.assign(NOTCH if window == NOTCHED else [])
	get_window().size = window
	await settle()
	check_equal(get_window().size, window, "the window's size")


## Scrolls to a control and taps its middle. Gives where it was.
func tap_on(control: Control) -> Rect2:
	for scroller: ScrollContainer in Misfits.scrollers_of(control):
		scroller.ensure_control_visible(control)
		await settle()
	var area: Rect2 = control.get_global_rect()
	for is_pressed: bool in [true, false]:
		finger(0, is_pressed, area.get_center() * get_window().content_scale_factor)
	await settle()
	await settle()
	return area


func note_misfits(view: String, root: Node) -> void:
	var slips: Array[String] = Misfits.new(root).all()
	if slips.any(func(slip: String) -> bool: return not "%s: %s" % [view, slip] in _slips):
		# A busy display tells of a resize late. A true misfit is still there afterwards.
		OS.delay_msec(100)
		await settle()
		slips = Misfits.new(root).all()
	note(view, slips)
	var file: String = ("%s %s.png" % [view, _layout()]).validate_filename()
	var pattern: String = OS.get_environment("LAYOUT_PICTURES")
	if file.match(pattern.get_file()):
		(await harness.picture()).save_png(pattern.get_base_dir().path_join(file))


## Shows a notice of the usual length, which must be whole and clear of every button.
func note_a_notice(view: String, root: Node) -> void:
	Notices.reply("Your backup is made. Restore opens it on any device.")
	await settle()
	var notice: Control = Notices.find_child("Notice", true, false)
	note(view, Misfits.new(Notices).all())
	note(view, Misfits.new(root).under(notice.get_global_rect(), "a notice"))
	Notices.clear()


func note(view: String, slips: Array[String]) -> void:
	for slip: String in slips:
		_slips.get_or_add("%s: %s" % [view, slip], _layout())


## A node of the screen, by its name.
func named(node_name: String) -> Node:
	return game.screen.find_child(node_name, true, false)


## Many controls have words that show only while they have the focus.
func _note_a_pads_walk(view: String, root: Node) -> void:
	if _layout() in WALKED:
		var misfits: Misfits = Misfits.new(root)
		var look: Callable = func() -> void: note(view, misfits.of_changed_words())
		note(view, await PadWalk.out_of_reach(root, look))


func _layout() -> String:
	var window: Vector2i = get_window().size
	var font: String = " plain" if Settings.plain_font else ""
	return "%dx%d text %.1f%s" % [window.x, window.y, Settings.text_size, font]
