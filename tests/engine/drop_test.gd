extends HudTrial
## She calls the drop, and times it, on every device.

## One letter's hype pays for a drop, and nothing can hurt her for long.
const ARENA: PackedStringArray = [
	"--seed=7", "--arena=hare@0:wild", "--set=drop.cost=1", "--set=witch.health.hits=12"
]


func test_the_drop_is_called_and_timed_by_key_pad_and_finger() -> void:
	for pressing: Callable in [_by_key, _by_pad, _by_finger]:
		await _charge()
		await _press(pressing)
		check_equal(seat().figures().hype.stage, Hype.RISING, "the stage after a press")
		check("as it lands" in words_in(part("Hype")), "she is told to press again")
		await _press(pressing)
		check(not witch()["is_drop_timed"], "a press that is too soon does nothing")
		while seat().figures().hype.stage == Hype.RISING:
			harness.advance(1)
		await _press(pressing)
		check(witch()["is_drop_timed"], "a press as it lands is in time")


func test_the_drop_is_timed_by_the_beat_that_she_hears() -> void:
	await _charge()
	await _press(_by_key)
	while seat().figures().hype.stage == Hype.RISING:
		harness.advance(1)
	# At 120 beats a minute, this is a beat late.
	harness.advance(30)
	check(not seat().is_on_the_drop(0.0), "it is too late by the rules' clock")
	game.night_screen.world.beat_lag = 1.0
	await _press(_by_key)
	check(witch()["is_drop_timed"], "it is in time for music that is a beat behind")


func _charge() -> void:
	await start(ARENA)
	harness.hold(true)
	for _step: int in 60 * 60:
		if seat().figures().hype.stage == Hype.READY:
			break
		var way: Vector2 = place_of(nearby()[0]) - seat().place()
		seat().hold(way.normalized() * float(way.length() > 10.0), way, Seat.THROW)
		seat().night().frame(1.0 / 60.0)
	await harness.frames(2)
	check("Drop!" in words_in(part("Hype")), "the HUD says that she can call one")


## The night is held, so the press is given exactly one step.
func _press(pressing: Callable) -> void:
	pressing.call()
	Input.flush_buffered_events()
	Input.flush_buffered_events()
	harness.rush(1)
	await harness.frames(1)


func _by_key() -> void:
	_send(Bindings.controls(&"spell", false)[0])


func _by_pad() -> void:
	_send(Bindings.controls(&"spell", true)[0])


func _by_finger() -> void:
	var icon: Control = game.screen.find_child("SpellIcon", true, false)
	for is_pressed: bool in [true, false]:
		finger(
			0, is_pressed, icon.get_global_rect().get_center() * get_window().content_scale_factor
		)


func _send(control: InputEvent) -> void:
	for is_pressed: bool in [true, false]:
		var event: InputEvent = control.duplicate()
		event.device = 0
		event.set(&"pressed", is_pressed)
		harness.send(event)
