class_name GroupPicture
extends Control
## The photograph of the coven, its animals and its legends at first light, from as near as can be.

## Kept clear round the group, in art pixels: at each side, overhead, and underfoot.
const ELBOW_ROOM: float = 4.0
const HEADROOM: float = 12.0
const FOOTROOM: float = 7.0
## The camera comes no nearer than to show this many rows.
const FEWEST_ROWS: float = 100.0
## The meadow goes on for this far behind the back row.
const BACK_LAWN: float = 24.0
## The camera steps back rather than squeeze them this much, until she is only as large as in play.
const TIGHT: float = 0.3
const SQUEEZES: Array[float] = [0.0, 0.25, 0.5, 0.75, 1.0]
## Legends are drawn from afar, at half their size, if each would have fewer columns than this.
const LEGENDS_ROOM: float = 130.0
## Each friend brings this many animals, from the top of her stack.
const FRIENDS_ANIMALS: int = 2
## It turns any colour white.
const GLARE: Color = Color(99.0, 99.0, 99.0)
const SHADOW: Color = Color(0.12, 0.05, 0.22, 0.4)

## As they are now placed, and the place of her feet, in the stage's art pixels.
var lineup: Lineup
var origin: Vector2

## Hers, then her friends', then their animals'.
var _sitters: Array[Cutout] = []
var _witches: int = 1
## The species of her legends, and their cutouts by whether they are seen from afar.
var _legends: Array[String] = []
var _drawn: Dictionary[bool, Array] = {}
var _illustrator: Illustrator
var _shown: Array[Cutout] = []

@onready var _stage: Control = %Stage
@onready var _scenery: DawnScenery = %Scenery
@onready var _group: Control = %Group


func _ready() -> void:
	resized.connect(_arrange)
	_group.draw.connect(_draw_group)


func take(game: Game, seat: Seat) -> void:
	_illustrator = Illustrator.of(game.content)
	var night: Night = seat.night()
	var is_lost: bool = night.is_over() and not night.saw_dawn()
	var pose: String = "sit" if is_lost else ("dance" if night.saw_dawn() else "stand")
	var company: Array[Companion] = seat.company()
	_sitters = [_illustrator.witch_of(seat, game.profile, pose, 0)]
	for friend: Seat in seat.rest_of_coven():
		_sitters.append(_illustrator.witch_of(friend, game.profile, pose, 0))
		company.append_array(friend.company().filter(_is_an_animal).slice(0, FRIENDS_ANIMALS))
	_witches = _sitters.size()
	_legends.clear()
	_drawn.clear()
	for one: Companion in company:
		if one.level == Illustrator.LEGEND:
			_legends.append(one.animal.id)
		else:
			_sitters.append(_illustrator.reveller(one.animal.id, one.level, _sitters.size(), false))
	_scenery.furnish(_illustrator, is_lost, night.saw_dawn())
	_arrange()


## Where each of the group is in this control, from the back row to her.
func boxes() -> Array[Rect2]:
	var found: Array[Rect2] = []
	for place: Lineup.Place in lineup.places:
		found.append(_stage.get_transform() * Rect2(place.box.position + origin, place.box.size))
	return found


func _is_an_animal(one: Companion) -> bool:
	return one.level != Illustrator.LEGEND


func _arrange() -> void:
	if _sitters.is_empty() or size.x < 1.0 or size.y < 1.0:
		return
	var zoom: float = _frame()
	var room: Vector2 = size / zoom
	_stage.scale = Vector2.ONE * zoom
	_stage.size = room.ceil()
	var spare: float = room.y - lineup.bounds.size.y - HEADROOM - FOOTROOM
	origin.x = roundf(room.x / 2.0 - lineup.bounds.get_center().x)
	origin.y = floorf(room.y - FOOTROOM - lineup.bounds.end.y - spare * 0.12)
	_scenery.horizon = origin.y + lineup.places[0].feet.y - BACK_LAWN
	_group.queue_redraw()


## Lines them up, and gives the greatest zoom at which they fit. An art pixel is a whole number of
## the screen's, unless even one is too many.
func _frame() -> float:
	var pixel: float = 1.0 / get_window().content_scale_factor
	var nearest: int = maxi(floori(size.y / FEWEST_ROWS / pixel), 1)
	for pixels: int in range(nearest, 0, -1):
		var zoom: float = pixels * pixel
		var most_squeeze: float = TIGHT if zoom > 1.0 else 1.0
		var may_be_near: bool = size.x / zoom >= LEGENDS_ROOM * _legends.size()
		if may_be_near and _fits(false, zoom, most_squeeze):
			return zoom
		# One legend at its full size is a finer sight than the same from nearer, at half.
		if (zoom <= 1.0 or _legends.size() > 1) and _fits(true, zoom, most_squeeze):
			return zoom
	while not _fits(true, pixel, 1.0):
		pixel *= 0.95
	return pixel


func _fits(are_legends_far: bool, zoom: float, most_squeeze: float) -> bool:
	if not are_legends_far in _drawn:
		var drawing: Callable = _illustrator.reveller.bind(Illustrator.LEGEND, 0, are_legends_far)
		_drawn[are_legends_far] = _legends.map(drawing)
	var room: Vector2 = size / zoom - Vector2(ELBOW_ROOM * 2.0, HEADROOM + FOOTROOM)
	var measured: Array[Rect2] = []
	_shown.assign(_sitters + _drawn[are_legends_far])
	for cutout: Cutout in _shown:
		measured.append(Rect2(cutout.corner, cutout.texture.get_size()))
	for squeeze: float in SQUEEZES:
		if squeeze > most_squeeze:
			break
		lineup = Lineup.new(measured, _sitters.size(), room.x, squeeze, _witches)
		if lineup.bounds.size.x <= room.x and lineup.bounds.size.y <= room.y:
			return true
	return false


func _draw_group() -> void:
	if lineup == null:
		return
	for place: Lineup.Place in lineup.places:
		_draw_shadow(origin + Vector2(place.box.get_center().x, place.feet.y), place.box.size.x)
	for place: Lineup.Place in lineup.places:
		var cutout: Cutout = _shown[place.index]
		var facing: Vector2 = Vector2(-1.0 if place.is_mirrored else 1.0, 1.0)
		_group.draw_set_transform(origin + place.feet, 0.0, facing)
		# In a crowd a witch has the white outline that she has in play.
		if place.index < _witches and _shown.size() > 1:
			for step: Vector2 in [Vector2.UP, Vector2.DOWN, Vector2.LEFT, Vector2.RIGHT]:
				_group.draw_texture(cutout.texture, cutout.corner + step, GLARE)
		_group.draw_texture(cutout.texture, cutout.corner)


## The sun is behind them, so it falls toward the camera.
func _draw_shadow(feet: Vector2, width: float) -> void:
	var depth: int = ceili(width * 0.12) + 1
	for row: int in range(-depth, depth + 1):
		var half: float = roundf(width * 0.42 * sqrt(1.0 - (row / (depth + 0.5)) ** 2))
		var start: Vector2 = feet.round() + Vector2(-half, row + floorf(depth * 0.4))
		_group.draw_rect(Rect2(start, Vector2(half * 2.0, 1.0)), SHADOW)
