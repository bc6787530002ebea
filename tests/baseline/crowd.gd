extends SceneTree
## The yardstick of rust/harness/src/baseline.rs in typed GDScript: bare points, with no game.
## `godot --headless --script tests/baseline/crowd.gd` prints the median milliseconds of a step.

const POINTS := 10_000
const WIDTH := 400.0
const CELL := 6.0
const CELLS_ACROSS := int(WIDTH / CELL) + 1
const STEPS := 21
const ROOM_SQUARED := 2.5 * 2.5
const MOST_PUSHES := 8
const CHASE := 3.0 / 60.0
const PUSH := 6.0 / 60.0
const SOFTENING := 1e-4


func _init() -> void:
	var places := PackedVector2Array()
	for number in POINTS:
		places.append(Vector2(randf(), randf()) * WIDTH)
	var times: Array[float] = []
	for step in STEPS:
		var began := Time.get_ticks_usec()
		places = _step(places)
		times.append((Time.get_ticks_usec() - began) / 1000.0)
	times.sort()
	print(times[STEPS >> 1])
	quit()


## The loop over points calls nothing, because a call is slow in GDScript.
func _step(places: PackedVector2Array) -> PackedVector2Array:
	var starts := PackedInt32Array()
	var sorted := _sort(places, starts)
	var moved := places.duplicate()
	for number in sorted:
		var place := places[number]
		var square := Vector2i(place / CELL)
		var west := maxi(square.x - 1, 0)
		var east := mini(square.x + 2, CELLS_ACROSS)
		var to_foe := Vector2.ZERO
		var least := INF
		var push := Vector2.ZERO
		var pushes := 0
		for row in range(maxi(square.y - 1, 0), mini(square.y + 2, CELLS_ACROSS)):
			for index in range(
				starts[row * CELLS_ACROSS + west], starts[row * CELLS_ACROSS + east]
			):
				var other := sorted[index]
				var offset := places[other] - place
				var squared := offset.length_squared() + SOFTENING
				if (other ^ number) & 1 and squared < least:
					least = squared
					to_foe = offset
				if squared < ROOM_SQUARED and other != number and pushes < MOST_PUSHES:
					push -= offset / sqrt(squared)
					pushes += 1
		moved[number] = (place + to_foe.normalized() * CHASE + push * PUSH).clampf(0.0, WIDTH)
	return moved


## The points' numbers, cell by cell. It fills `starts` with where each cell begins.
func _sort(places: PackedVector2Array, starts: PackedInt32Array) -> PackedInt32Array:
	starts.resize(CELLS_ACROSS * CELLS_ACROSS + 1)
	for place in places:
		starts[int(place.y / CELL) * CELLS_ACROSS + int(place.x / CELL)] += 1
	for cell in range(1, starts.size()):
		starts[cell] += starts[cell - 1]
	var sorted := PackedInt32Array()
	sorted.resize(POINTS)
	for number in POINTS:
		var place := places[number]
		var cell := int(place.y / CELL) * CELLS_ACROSS + int(place.x / CELL)
		starts[cell] -= 1
		sorted[starts[cell]] = number
	return sorted
