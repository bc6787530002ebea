class_name MapPins
## Chooses and words the map's marks, from the bottom one to the top.

const HOME: Texture2D = preload("res://assets/baked/icons/home.png")
const WITCH: Texture2D = preload("res://assets/baked/icons/witch.png")
const HAT: Texture2D = preload("res://assets/baked/icons/hat.png")
const RELIC: Texture2D = preload("res://assets/baked/icons/relic.png")
const CROWN: Texture2D = preload("res://assets/baked/icons/legend.png")
const STONE: Texture2D = preload("res://assets/baked/icons/map_stone.png")
const SOUNDSYSTEM: Texture2D = preload("res://assets/baked/icons/map_soundsystem.png")
const GATE: Texture2D = preload("res://assets/baked/icons/map_gate.png")
const RUBBLE: Texture2D = preload("res://assets/baked/icons/map_rubble.png")
const SIEGE: Texture2D = preload("res://assets/baked/icons/map_siege.png")
const POST: Texture2D = preload("res://assets/baked/icons/map_post.png")
const PULSE: Texture2D = preload("res://assets/baked/icons/map_pulse.png")
const FRONT: Texture2D = preload("res://assets/baked/icons/map_front.png")
const SLEEPER: Texture2D = preload("res://assets/baked/icons/map_sleeper.png")
const FRIEND: Texture2D = preload("res://assets/baked/icons/map_friend.png")
## The wild stones of this many waves to come show their animals, which makes a whole set.
const WAVES_AHEAD: int = 6
## The notes list this many, so they are shown even if dawn will come first.
const STONES_LISTED: int = 3
const UNLIT: Color = Color(0.62, 0.62, 0.8)
const OVERHEAD: Vector2 = Vector2(0.0, -15.0)
const ASIDE: Vector2 = Vector2(-10.0, -7.0)
const ALARM: Vector2 = Vector2(15.0, -3.0)
## Translated.
const STANDINGS: Dictionary[int, String] = {
	MapLegend.ASLEEP: "The great {legend} sleeps here.",
	MapLegend.BILLED: "The great {legend} sleeps here, and headlines this set.",
	MapLegend.STIRRING: "The great {legend} is stirring.",
	MapLegend.HEADLINING: "The great {legend} is on stage.",
	MapLegend.FRIEND: "The great {legend} is on your side.",
}

var all: Array[MapPin] = []
## Where the next wave lands or the headliner is on; with neither, her own.
var first_pointed: MapPin

var _places: MapPlaces
var _wave: int
var _dawn: int


## On a map that `is_shared`, she is marked as her friends are.
func _init(seat: Seat, places: MapPlaces, is_shared: bool) -> void:
	_places = places
	_wave = seat.night().wave()
	_dawn = seat.night().dawn_wave()
	for place: Vector2 in places.posts:
		_add(place, POST, tr("One of your animals is posted here."))
	if places.pulse:
		_add(places.pulse.place, PULSE, tr("The pulse brings a wave to each stone in turn."))
	_add_home()
	for stone: Stone in places.stones:
		_add_stone(stone)
	for place: Vector2 in places.relics:
		_add(place, RELIC, tr("A relic. It wakes a legend on your side."))
	for legend: MapLegend in places.legends:
		_add_legend(legend)
	if places.hat:
		_add(places.hat.place, HAT, tr("Your hat lies here.")).rim = MapMarks.PARTY
	for friend: WitchFigures in seat.friends():
		_add_friend(friend)
	var her: MapPin = _add_friend(seat.herself()) if is_shared else _add_her(seat)
	var front: int = all.rfind_custom(
		func(pin: MapPin) -> bool: return pin.witch < 0 and _is_front(pin.place)
	)
	first_pointed = all[front] if front >= 0 else her


func _add(place: Vector2, icon: Texture2D, words: String) -> MapPin:
	all.append(MapPin.new(place, icon, words))
	return all[-1]


func _add_her(seat: Seat) -> MapPin:
	var pin: MapPin = _add(seat.place(), WITCH, tr("You are here."))
	if seat.has_company():
		var herself: WitchFigures = seat.herself()
		pin.icon = Badges.icon_of(herself)
		pin.tint = Badges.colour_of(herself)
		pin.rim = MapMarks.DANGER if herself.is_knocked_out else Color.WHITE
	pin.offset = OVERHEAD
	pin.witch = seat.number()
	return pin


func _add_friend(witch: WitchFigures) -> MapPin:
	var words: String = tr("{who} is here.").format({"who": witch.name})
	var pin: MapPin = _add(witch.place, Badges.icon_of(witch), words)
	pin.tint = Badges.colour_of(witch)
	pin.rim = MapMarks.DANGER if witch.is_knocked_out else pin.tint
	pin.offset = OVERHEAD
	pin.witch = witch.number
	return pin


func _add_home() -> void:
	var is_besieged: bool = Vector2.ZERO in _places.sieges
	var words: String = tr("Home is under siege!") if is_besieged else tr("Home is always a gate.")
	if _is_front(Vector2.ZERO) and not is_besieged:
		words = tr("The next wave comes to home.")
	_add(Vector2.ZERO, HOME, words)
	if is_besieged:
		_add(Vector2.ZERO, SIEGE, words).offset = ALARM


func _add_stone(stone: Stone) -> void:
	var blanks: Dictionary = {
		"area": tr(stone.area_name), "animal": Words.within(stone.animal.name), "wave": stone.wave
	}
	var words: String = _wording_of(stone).format(blanks)
	if stone.has_fallen:
		_add(stone.place, RUBBLE, words)
	elif not stone.is_wild:
		var icon: Texture2D = GATE if stone.place in _places.gates else SOUNDSYSTEM
		_add(stone.place, icon, words).health = stone.health
	elif stone.wave <= clampi(_dawn - 1, _wave + STONES_LISTED, _wave + WAVES_AHEAD):
		var pin: MapPin = _add(stone.place, Sigils.of(stone.animal.id), words)
		pin.rim = MapMarks.PARTY if stone.duet else MapMarks.FAINT
		pin.wave = stone.wave
	elif stone.wave < _dawn:
		_add(stone.place, STONE, words).tint = UNLIT
	if stone.place in _places.sieges:
		_add(stone.place, SIEGE, words).offset = ALARM


func _wording_of(stone: Stone) -> String:
	if stone.place in _places.sieges:
		return tr("{area} is under siege!")
	if _is_front(stone.place):
		return tr("{area}: the next wave lands here.")
	if stone.has_fallen:
		return tr("{area} has fallen. A drop relights it.")
	if stone.is_wild:
		return tr("{area}: the {animal} lives here. Wave {wave}.")
	if stone.place in _places.gates:
		return tr("{area} is a gate.")
	return tr("{area}: post an animal here for a gate.")


func _add_legend(legend: MapLegend) -> void:
	var blanks: Dictionary = {"legend": Words.within(legend.animal.name)}
	var pin: MapPin = _add(legend.place, CROWN, tr(STANDINGS[legend.standing]).format(blanks))
	match legend.standing:
		MapLegend.ASLEEP:
			pin.icon = SLEEPER
		MapLegend.FRIEND:
			pin.icon = FRIEND
			pin.offset = ASIDE
		MapLegend.STIRRING, MapLegend.HEADLINING:
			pin.rim = MapMarks.DANGER


func _is_front(place: Vector2) -> bool:
	return _places.front != null and _places.front.place == place
