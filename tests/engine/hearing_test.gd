extends Trial
## What the mixer really puts out, recorded from its buses while the game keeps real time.

const NIGHT: PackedStringArray = ["--seed=7", "--wave=1"]
const MIXED_ALIKE_EVERYWHERE: PackedStringArray = [
	"--set=music/mix.place.far_volume=1", "--set=music/mix.place.low_pass=[16000,16000]"
]
const SILENT: float = 1e-5
const FRAME_MICROSECONDS: int = 16_667

var _ear: AudioEffectCapture = AudioEffectCapture.new()
var _bus: int = -1


func _exit_tree() -> void:
	_stop_listening()


func test_hearing_no_gap_in_the_music_across_a_stall() -> void:
	await _listen_to(&"Music", NIGHT)
	await _record(1.5)
	var gap: float = await _gap_across(0.5)
	check(gap < 0.002, "half a second's stall leaves no gap, not one of %.3f s" % gap)
	gap = await _gap_across(2.5)
	check(gap > 0.2, "a stall longer than any queue leaves a gap, not one of %.3f s" % gap)


func test_hearing_the_music_quieter_and_duller_from_afar() -> void:
	var mixed: Array[PackedVector2Array] = await _near_and_far(NIGHT)
	var unmixed: Array[PackedVector2Array] = await _near_and_far(NIGHT + MIXED_ALIKE_EVERYWHERE)
	var near: float = _decibels(mixed[0]) - _decibels(unmixed[0])
	var far: float = _decibels(mixed[1]) - _decibels(unmixed[1])
	var far_treble: float = _decibels(_treble(mixed[1])) - _decibels(_treble(unmixed[1]))
	print("        near %.1f dB, far %.1f dB, its treble %.1f dB" % [near, far, far_treble])
	check(absf(near) < 4.0, "it is whole at home, not changed by %.1f dB" % near)
	check(far < -7.0, "it is quieter from afar, not changed by %.1f dB" % far)
	check(far_treble < far - 6.0, "its treble falls further, not by %.1f dB" % far_treble)


## `cargo xtask test engine` runs this again at 24 kHz.
func test_hearing_the_music_at_any_mix_rate() -> void:
	if "headset" in OS.get_environment("GODOT_EDITOR_CUSTOM_FEATURES"):
		check_equal(AudioServer.get_mix_rate(), 24000.0, "the mix rate")
	await _listen_to(&"Music", NIGHT + MIXED_ALIKE_EVERYWHERE)
	await _play(1.0)
	var level: float = _decibels(await _record(1.0))
	check(level > -60.0 and level < 0.0, "it sounds, and not at %f dB" % level)
	game.cut_to(&"bedroom")
	check(
		not AudioServer.is_bus_effect_enabled(_bus, 0), "no filter is left with nobody to tune it"
	)


func test_hearing_again_after_the_device_changes_its_rate() -> void:
	await _listen_to(&"Master", NIGHT)
	await _play(1.0)
	var muffler: AudioEffectFilter = AudioServer.get_bus_effect(
		AudioServer.get_bus_index(MusicQueue.BUS), 0
	)
	# This is the filter of a device whose rate has just halved, until the next frame.
	muffler.cutoff_hz = AudioServer.get_mix_rate()
	OS.delay_msec(400)
	var queue: Node = game.night_screen.sound.music.get_child(0)
	queue.set(&"_muffled_rate", 2 * int(AudioServer.get_mix_rate()))
	await _play(1.0)
	var level: float = _decibels(await _record(1.0))
	check(level > -60.0 and level < 0.0, "the night sounds, and not at %f dB" % level)


func test_hearing_a_throw_within_fifty_milliseconds() -> void:
	await _listen_to(&"Voices", ["--seed=7"])
	_fly_blind(Vector2.DOWN, 60)
	await _record(0.5)
	# With the mixer held, the recording starts at the frame of the event.
	AudioServer.lock()
	_ear.clear_buffer()
	play_step(Vector2.ZERO, Seat.THROW)
	game.night_screen.sound.follow(1.0 / 60.0)
	AudioServer.unlock()
	await _play(0.4)
	var heard: Array = Array(_ear.get_buffer(_ear.get_frames_available()))
	var onset: int = heard.find_custom(func(frame: Vector2) -> bool: return frame.length() > 0.02)
	var seconds: float = onset / AudioServer.get_mix_rate()
	print("        it leaves the mixer after %.1f ms" % (seconds * 1000.0))
	var output: float = ProjectSettings.get_setting("audio/driver/output_latency") / 1000.0
	check(onset >= 0 and seconds + output < 0.05, "it is prompt, not %.3f s late" % seconds)


func test_hearing_sets_the_beat_that_the_world_moves_to() -> void:
	await _listen_to(&"Music", NIGHT)
	await _play(1.0)
	var world: World = game.night_screen.world
	# With the mixer held, the rules' beat runs on and the one that is heard does not.
	AudioServer.lock()
	for _frame: int in 1200:
		if world.beat_lag < 0.5:
			await get_tree().process_frame
	AudioServer.unlock()
	check(world.beat_lag >= 0.5, "the world waits for the music, not by %f beats" % world.beat_lag)


## Software drawing cannot keep real time, so the game plays on unseen.
func _listen_to(bus: StringName, switches: PackedStringArray) -> void:
	_stop_listening()
	await start(switches)
	_bus = AudioServer.get_bus_index(bus)
	_ear.buffer_length = 20.0
	AudioServer.add_bus_effect(_bus, _ear)


func _stop_listening() -> void:
	if _bus >= 0:
		AudioServer.remove_bus_effect(_bus, AudioServer.get_bus_effect_count(_bus) - 1)
		_bus = -1


func _play(seconds: float) -> void:
	var began: int = Time.get_ticks_usec()
	for frame: int in roundi(seconds * 60.0):
		OS.delay_usec(maxi(began + frame * FRAME_MICROSECONDS - Time.get_ticks_usec(), 0))
		await get_tree().process_frame


func _record(seconds: float) -> PackedVector2Array:
	_ear.clear_buffer()
	await _play(seconds)
	return _ear.get_buffer(_ear.get_frames_available())


## The longest silence, in seconds, round a stall of the main thread.
func _gap_across(seconds: float) -> float:
	_ear.clear_buffer()
	OS.delay_msec(roundi(seconds * 1000.0))
	await _play(0.5)
	var heard: PackedVector2Array = _ear.get_buffer(_ear.get_frames_available())
	check(heard.size() > seconds * AudioServer.get_mix_rate(), "the mixer ran through the stall")
	var longest: int = 0
	var silent: int = 0
	for frame: Vector2 in heard:
		silent = silent + 1 if frame.length() < SILENT else 0
		longest = maxi(longest, silent)
	return longest / AudioServer.get_mix_rate()


## The music from over home, and then from far out in the forest.
func _near_and_far(switches: PackedStringArray) -> Array[PackedVector2Array]:
	await _listen_to(&"Music", switches)
	if witch()["risen"] == 0.0:
		play_step(Vector2.ZERO, Seat.RISE)
	var away: Vector2 = -seat().place().normalized()
	var heard: Array[PackedVector2Array] = []
	for place: Vector2 in [Vector2.ZERO, away * 400.0]:
		for _leg: int in 200:
			if seat().place().distance_to(place) > 15.0:
				_fly_blind(place - seat().place(), 10)
		await _play(2.5)
		heard.append(await _record(2.0))
	return heard


func _fly_blind(way: Vector2, steps: int) -> void:
	play_step(way.normalized())
	NightStaging.advance(seat().night(), steps)


## How sharply the wave bends at each frame, which favours high sounds by 12 dB an octave.
func _treble(frames: PackedVector2Array) -> PackedVector2Array:
	var bends: PackedVector2Array = []
	for index: int in range(2, frames.size()):
		bends.append(frames[index] - 2.0 * frames[index - 1] + frames[index - 2])
	return bends


func _decibels(frames: PackedVector2Array) -> float:
	var energy: float = 0.0
	for frame: Vector2 in frames:
		energy += frame.length_squared()
	return linear_to_db(sqrt(energy / frames.size()))
