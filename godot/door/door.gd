class_name Door
extends Node
## How tests drive the real game. It is opened by the `dev` switch.

var game: Game


## Returns once the night has been drawn.
func until_ready() -> void:
	await frames(2)


## Lets that many frames be played and drawn.
func frames(count: int) -> void:
	for _frame: int in count:
		await RenderingServer.frame_post_draw


## Stops time passing by itself, so that only `advance` moves the night on; or lets it go again.
func hold(is_held: bool) -> void:
	game.screen.is_held = is_held


## Plays that many steps at once.
func advance(steps: int) -> void:
	game.screen.night.advance(steps)
	game.screen.world.settle()


## Begins the night of a seed, held at its first step.
func restart(night_seed: String) -> void:
	game.begin_night(night_seed)
	hold(true)


## The keys of `coven run`, with the witch, what is near her, and the screen's own state.
func state() -> Dictionary:
	var facts: Dictionary = JSON.parse_string(game.screen.night.state())
	facts["paused"] = game.screen.is_paused()
	facts["section"] = game.screen.sound.music.conductor.section()
	facts["nights"] = game.records.nights()
	facts["touch"] = game.screen.touch_targets()
	return facts


## What the last frame cost.
func figures() -> Dictionary:
	return {
		"frames": Engine.get_frames_drawn(),
		"draw_calls": Performance.get_monitor(Performance.RENDER_TOTAL_DRAW_CALLS_IN_FRAME),
		"process_ms": Performance.get_monitor(Performance.TIME_PROCESS) * 1000.0,
		"texture_bytes": Performance.get_monitor(Performance.RENDER_TEXTURE_MEM_USED),
	}


## Sends an event through the engine, as a device would.
func send(event: InputEvent) -> void:
	Input.parse_input_event(event)


## Where something `height` metres over a place is in the window, in its pixels.
func in_window(place: Vector2, height: float) -> Vector2:
	return game.screen.world.on_screen(place, height) * get_window().content_scale_factor


## Sends the camera to the first of `places`, or with none, back to the witch.
func watch(places: PackedVector2Array) -> void:
	game.screen.world.view.watch(places)
	game.screen.world.settle()


func picture() -> Image:
	await frames(1)
	return get_viewport().get_texture().get_image()
