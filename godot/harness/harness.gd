class_name Harness
extends Node
## How tests drive the real game. It is opened by the `dev` switch.

## A scene is played for this many steps before it is held, so that trails and effects show.
const LEAD_STEPS: int = 24

var game: Game:
	get:
		return get_parent()


## The harness of a game that was started with `dev`.
static func of(its_game: Game) -> Harness:
	return its_game.get_node(^"Harness")


# Before its children are ready, or one would wait for a drawing that never comes.
func _enter_tree() -> void:
	if game.switches.is_undrawn():
		draw(false)


func _ready() -> void:
	game.screen_changed.connect(_plant_panic)
	_plant_panic()


## Returns once the first screen has been drawn, which a shelf game's is once its pack has come.
func until_ready() -> void:
	while game.screen is PackGate and (game.screen as PackGate).is_downloading():
		await frames(1)
	await frames(2)


## Lets that many frames be played, and drawn unless drawing is off.
func frames(count: int) -> void:
	for _frame: int in count:
		var is_drawing: bool = RenderingServer.render_loop_enabled and get_window().can_draw()
		await (RenderingServer.frame_post_draw if is_drawing else _end_of_frame())


## Stops drawing, so that a software renderer cannot slow the game; or starts again.
func draw(is_drawing: bool) -> void:
	RenderingServer.render_loop_enabled = is_drawing


## Stops time passing by itself, so that only `advance` moves the night on; or lets it go again.
func hold(is_held: bool) -> void:
	game.night_screen.is_held = is_held


## Plays that many steps at once.
func advance(steps: int) -> void:
	NightStaging.advance(game.night_screen.night, steps)
	_settle()


## Plays and paints that many frames at once, a sixtieth of a second each, and draws none of them.
func rush(count: int) -> void:
	for _frame: int in count:
		game.night_screen.play_frame(1.0 / 60.0)


## Plays a new night up to one of `NightStaging.scenes`, and holds it. False if it never comes.
## With the `replay` switch, the bot plays that recording's controls. Bots fly any guests too.
func stage(scene: String, night_seed: String, guests: int = 0) -> bool:
	restart(night_seed)
	seat_bots(guests)
	if game.switches.replay():
		var file: PackedByteArray = Files.read(game.switches.replay_file())
		if not NightStaging.dictate(game.night_screen.night, file):
			return false
	if not NightStaging.stage(game.night_screen.night, scene, LEAD_STEPS):
		return false
	_settle()
	rush(LEAD_STEPS)
	_settle()
	return true


## Gives that many guests a pane each, and has skilled bots fly every witch.
func seat_bots(guests: int) -> void:
	if guests == 0:
		return
	var screen: NightScreen = game.night_screen
	var hats: Array[String] = ["floppy", "wizard", "crooked"]
	for guest: int in guests:
		screen.night.ask_for_seat("", game.profile.guest_outfit_json(guest + 2, hats[guest % 3]))
	NightStaging.advance(screen.night, 1)
	NightStaging.hand_to(screen.night, "skilled")
	screen.play_frame(0.0)
	screen.couch.redraw()


## Begins the night of a seed, held at its first step.
func restart(night_seed: String) -> void:
	game.nights.begin_at_once(night_seed)
	hold(true)


## The screen's name and facts, the name of the control that has the focus, and how saving stands.
func state() -> Dictionary:
	var is_asking: bool = is_instance_valid(Question.current) and Question.current.is_listening()
	if game.screen == null:
		return {"screen": &"elsewhere", "asking": is_asking}
	var facts: Dictionary = ScreenProbe.of(self).facts()
	var focused: Control = get_viewport().gui_get_focus_owner()
	facts["screen"] = game.screen.screen_name
	facts["focus"] = focused.name if focused else &""
	facts["nights"] = game.profile.measure("nights")
	facts["saved"] = StoredFiles.is_saved()
	facts["notices"] = Notices.pending()
	facts["asking"] = is_asking
	facts["packs_left"] = game.downloads.left()
	return facts


## Fills the screen with real content, as for its shot.
func pose() -> void:
	await ScreenProbe.of(self).pose()


## What the last frame cost.
func figures() -> Dictionary:
	return {
		"frames": Engine.get_frames_drawn(),
		"draw_calls": Performance.get_monitor(Performance.RENDER_TOTAL_DRAW_CALLS_IN_FRAME),
		"process_ms": Performance.get_monitor(Performance.TIME_PROCESS) * 1000.0,
		"texture_bytes": Performance.get_monitor(Performance.RENDER_TEXTURE_MEM_USED),
	}


## Plays a step and times a save. Gives the milliseconds of the frame that asks, of each later
## frame that does a share, and of the wait for a thread.
func time_a_save() -> Dictionary:
	var night: Night = game.night_screen.night
	var shares: Array[float] = []
	Storage.finish()
	NightStaging.advance(night, 1)
	var asking: float = _time(func() -> void: NightStaging.save_and_discard(night))
	var is_left: Array[bool] = [true]
	while is_left[0]:
		shares.append(_time(func() -> void: is_left[0] = Storage.work()))
	return {"asking": asking, "shares": shares, "thread": _time(func() -> void: Storage.finish())}


## Times the frames of a new night's finale, with that many guests on the couch. See `FrameTimer`.
func time_the_finale(guests: int = 0) -> Dictionary:
	return await ($FrameTimer as FrameTimer).time_the_finale(guests)


## Sends an event through the engine, as a device would.
func send(event: InputEvent) -> void:
	Input.parse_input_event(event)


## Presses or releases the key of that name, such as "A" or "Escape", and lets a frame pass.
func key(key_name: String, is_down: bool) -> void:
	var event: InputEventKey = InputEventKey.new()
	event.keycode = OS.find_keycode_from_string(key_name)
	event.physical_keycode = event.keycode
	event.pressed = is_down
	send(event)
	await frames(2)


## Where something `height` metres over a place is in the window, in its pixels.
func in_window(place: Vector2, height: float) -> Vector2:
	return game.night_screen.world.on_screen(place, height) * get_window().content_scale_factor


## Sends the camera to the first of `places`, or with none, back to the witch.
func watch(places: PackedVector2Array) -> void:
	game.night_screen.world.view.watch(places)
	game.night_screen.world.settle()


## It draws a frame, even if drawing is off.
func picture() -> Image:
	var was_drawing: bool = RenderingServer.render_loop_enabled
	draw(true)
	await frames(1)
	draw(was_drawing)
	return get_viewport().get_texture().get_image()


func _settle() -> void:
	for pane: Pane in game.night_screen.couch.panes:
		pane.world.settle()


## Timers fire once every node has been processed.
func _end_of_frame() -> Signal:
	return get_tree().create_timer(0.0).timeout


func _plant_panic() -> void:
	if game.night_screen and not game.night_screen.night.is_resumed():
		NightStaging.plant_panic(game.night_screen.night, game.switches)


func _time(work: Callable) -> float:
	var start: int = Time.get_ticks_usec()
	work.call()
	return (Time.get_ticks_usec() - start) / 1000.0
