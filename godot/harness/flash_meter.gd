class_name FlashMeter
extends RefCounted
## Counts large flashes in a run of pictures, after the general flash threshold of WCAG 2.
##
## A flash is a rise and a fall of a tenth in relative luminance. It is large when a quarter of
## some part of the picture, a third of its width and height, does so. The standard asks that
## they do so together, which `most_together` checks. `most_in_a_second` does not, so it also
## counts figures that pass one after another, and suits only a picture that stands still.

const CELLS: Vector2i = Vector2i(48, 27)
const PART: Vector2i = CELLS / 3
const SWING: float = 0.1
const LARGE_SHARE: float = 0.25
## Cells that swing the same way within this many seconds do so together.
const TOGETHER: float = 0.1

## For each cell, the frames on which it swung.
var _swings: Array[PackedInt32Array] = []
## For each frame, the way that each cell swung on it, if it did.
var _turns: Array[PackedInt32Array] = []
## For each cell, its lowest and highest luminance since then, and which way it last went.
var _lows: PackedFloat32Array = []
var _highs: PackedFloat32Array = []
var _ways: PackedInt32Array = []
var _frames: int = 0


func _init() -> void:
	var count: int = CELLS.x * CELLS.y
	for _cell: int in count:
		_swings.append(PackedInt32Array())
	_lows.resize(count)
	_lows.fill(INF)
	_highs.resize(count)
	_ways.resize(count)


func add(picture: Image) -> void:
	picture.resize(CELLS.x, CELLS.y, Image.INTERPOLATE_TRILINEAR)
	var turns: PackedInt32Array = []
	for cell: int in _swings.size():
		var colour: Color = picture.get_pixel(cell % CELLS.x, cell / CELLS.x)
		turns.append(_follow(cell, colour.srgb_to_linear().get_luminance()))
	_turns.append(turns)
	_frames += 1


## The most large flashes in any second, of pictures taken at `rate` a second.
func most_in_a_second(rate: int) -> float:
	var most: int = 0
	for start: int in range(0, maxi(_frames - rate, 0) + 1, 3):
		var counts: PackedInt32Array = []
		for swings: PackedInt32Array in _swings:
			counts.append(swings.bsearch(start + rate) - swings.bsearch(start))
		most = maxi(most, _large_swings(counts))
	return most / 2.0


## The same, of those in which the cells swing together.
func most_together(rate: int) -> float:
	var most: int = 0
	for top: int in range(0, CELLS.y - PART.y + 1, 3):
		for left: int in range(0, CELLS.x - PART.x + 1, 4):
			var swings: PackedInt32Array = _swings_of_part(left, top, ceili(TOGETHER * rate))
			for first: int in swings.size():
				most = maxi(most, swings.bsearch(swings[first] + rate) - first)
	return most / 2.0


## The frames on which it turned the other way. A figure that moves lights as many cells as it
## leaves dark, so what counts is by how many the rises of the last `frames` outnumber the falls.
func _swings_of_part(left: int, top: int, frames: int) -> PackedInt32Array:
	var swings: PackedInt32Array = []
	var rises: Array[int] = []
	var way: int = 0
	for turns: PackedInt32Array in _turns:
		var part: PackedInt32Array = []
		for row: int in range(top, top + PART.y):
			part += turns.slice(row * CELLS.x + left, row * CELLS.x + left + PART.x)
		rises.append(part.count(1) - part.count(-1))
		var lately: int = 0
		# The shortest stretch comes first, or a fast strobe would cancel itself.
		for back: int in mini(frames, rises.size()):
			lately += rises[-1 - back]
			if absi(lately) >= part.size() * LARGE_SHARE and signi(lately) != way:
				swings.append(rises.size() - 1)
				way = signi(lately)
				rises.fill(0)
				break
	return swings


## Gives the way that it has just swung, or 0.
func _follow(cell: int, luminance: float) -> int:
	_lows[cell] = minf(_lows[cell], luminance)
	_highs[cell] = maxf(_highs[cell], luminance)
	var has_risen: bool = _ways[cell] <= 0 and luminance - _lows[cell] >= SWING
	var has_fallen: bool = _ways[cell] >= 0 and _highs[cell] - luminance >= SWING
	if has_risen or has_fallen:
		_swings[cell].append(_frames)
		_ways[cell] = 1 if has_risen else -1
		_lows[cell] = luminance
		_highs[cell] = luminance
		return _ways[cell]
	return 0


## The most swings that a large share of any part reaches.
func _large_swings(counts: PackedInt32Array) -> int:
	var most: int = 0
	for top: int in range(0, CELLS.y - PART.y + 1, 3):
		for left: int in range(0, CELLS.x - PART.x + 1, 4):
			var part: PackedInt32Array = []
			for row: int in range(top, top + PART.y):
				part += counts.slice(row * CELLS.x + left, row * CELLS.x + left + PART.x)
			part.sort()
			most = maxi(most, part[int(part.size() * (1.0 - LARGE_SHARE))])
	return most
