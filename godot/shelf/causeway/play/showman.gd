class_name CausewayShowman
extends Node
## Turns the rules' events into movement, light, sound and vibration.
##
## A turn happens all at once, so its blows are spread over a moment. The next turn cuts that short.

## A blow's dice have been thrown.
signal rolled(blow: Dictionary)

const SECONDS_BETWEEN_BLOWS: float = 0.13
const SOUND: String = "causeway_%s"
const CLEARS: Array[String] = ["", "", "Two rows!", "Three rows!", "Four rows!"]
## A blow that takes this share of the hero's health is felt at full strength.
const HEAVY_BLOW: float = 0.25

@export var view: CausewayBoardView

var _waiting: Array[Dictionary] = []
var _seconds: float = 0.0
## The sounds that have begun in this frame. Many at once would only be louder.
var _sounded: Array[String] = []

@onready var _acts: Dictionary[String, Callable] = {
	"landed": _land,
	"boss_built": _build,
	"cleared": _clear,
	"quake": _quake,
	"attacked": _attack,
	"hurt": _hurt,
	"healed": _heal,
	"killed": _kill,
	"appeared": _appear,
	"teleported": _teleport,
	"cast": _cast,
	"spike_fired": _fire_spike,
	"used": _use,
	"gold": _gain_gold,
	"level_up": _level_up,
	"gained": _gain,
	"freed": _rejoice.bind(CausewayInks.HERO),
	"revived": _revive,
	"announced": _announce,
	"ended": _end,
}


func _process(delta: float) -> void:
	_sounded.clear()
	_seconds += delta
	_play_until(_seconds)


## Call before the view is shown the run that these events led to.
func queue(events: Array[Dictionary]) -> void:
	if events.is_empty():
		return
	_play_until(INF)
	var blows: int = 0
	for event: Dictionary in events:
		blows += int(event["kind"] in ["attacked", "cast"])
		event["due"] = _seconds + maxi(blows - 1, 0) * SECONDS_BETWEEN_BLOWS
		event["figure"] = view.figures.find(event["id"]) if event.get("id") is int else null
		if event["kind"] == "killed":
			view.figures.release(event["id"])
		elif event["kind"] == "spawned":
			view.expect_new_piece()
	_waiting.assign(events)


func forget() -> void:
	_waiting.clear()


func sound(cue: String) -> void:
	if cue and not cue in _sounded:
		_sounded.append(cue)
		Interface.play(SOUND % cue)


## The rules would not do what was asked. A step's `way` makes the hero lean into what blocks it.
func refuse(way: Vector2i) -> void:
	sound("bump")
	if way:
		view.figures.hero().lunge(way, 0.3)


## `strength` is from 0 to 1.
func vibrate(strength: float) -> void:
	var seconds: float = lerpf(0.04, 0.25, strength)
	if Settings.reduced_motion:
		return
	if Device.last_used == Device.Kind.TOUCH and OS.has_feature("mobile"):
		Input.vibrate_handheld(roundi(seconds * 1000.0), strength)
	elif Device.last_used == Device.Kind.PAD:
		for pad: int in Input.get_connected_joypads():
			Input.start_joy_vibration(pad, strength, strength * strength, seconds)


func _play_until(seconds: float) -> void:
	while _waiting and _waiting[0]["due"] <= seconds:
		var event: Dictionary = _waiting.pop_front()
		if not is_instance_valid(event["figure"]):
			event["figure"] = null
		if "cell" in event and not _is_seen(event):
			continue
		sound(event["sound"])
		if event["kind"] in _acts:
			_acts[event["kind"]].call(event)


func _is_seen(event: Dictionary) -> bool:
	var is_heard_anyway: bool = event.get("is_boss", false) or event["kind"] == "attacked"
	return event["figure"] != null or is_heard_anyway or view.fog.is_in_view(event["cell"])


func _hero_cell() -> Vector2i:
	return view.figures.hero().facts["cell"]


func _land(event: Dictionary) -> void:
	var cells: Array[Vector2i] = event["cells"]
	var fell: int = event["fell"]
	for cell: Vector2i in cells:
		var area: Rect2 = CausewayArt.rect_of(cell)
		view.flourishes.glow(area, Color(Color.WHITE, 0.7))
		if not cell + Vector2i.DOWN in cells:
			var foot: Rect2 = area.grow_side(SIDE_TOP, -area.size.y)
			view.flourishes.burst(foot, CausewayInks.DUST, 7 if fell else 3)
		if fell and not cell + Vector2i.UP in cells:
			var trail: Rect2 = area.grow_side(SIDE_TOP, fell * CausewayArt.CELL)
			view.flourishes.glow(trail, Color(Color.WHITE, 0.2))
	view.shake(3.0 if fell else 1.0)
	vibrate(0.35 if fell else 0.1)


func _build(event: Dictionary) -> void:
	for cell: Vector2i in event["cells"]:
		view.flourishes.glow(CausewayArt.rect_of(cell), CausewayInks.DANGER)


func _clear(event: Dictionary) -> void:
	var rows: PackedInt32Array = event["rows"]
	var middle: Vector2i = Vector2i(5, rows[0])
	for row: int in rows:
		var area: Rect2 = Rect2(0, row * CausewayArt.CELL, view.shaft().size.x, CausewayArt.CELL)
		view.flourishes.wipe(area)
		view.flourishes.burst(area, CausewayInks.GOLD, 36)
	view.ground.settle_after(rows)
	view.shake(2.0 + rows.size())
	view.flash(CausewayInks.GOLD, 0.06 * rows.size())
	vibrate(0.25 * rows.size())
	if rows.size() > 1:
		view.float_text(tr(CLEARS[mini(rows.size(), 4)]), middle, CausewayInks.GOLD, true)
	if event["combo"]:
		view.float_text(tr("Combo %d") % event["combo"], middle, CausewayInks.MAGIC, true)


func _quake(_event: Dictionary) -> void:
	view.shake(6.0)
	vibrate(0.8)


func _attack(event: Dictionary) -> void:
	var way: Vector2 = event["to"] - event["cell"]
	var is_heros: bool = event["id"] == CausewayFigures.HERO
	var colour: Color = CausewayInks.PLAIN if is_heros else CausewayInks.BAD
	var target: Vector2 = CausewayArt.middle_of(event["to"])
	var is_shot: bool = way.length() > 1.0
	if event["figure"]:
		event["figure"].lunge(way, 0.4 if is_shot else 1.0)
	if is_shot:
		view.flourishes.shot(CausewayArt.middle_of(event["cell"]), target, colour)
	else:
		view.flourishes.slash(target, way, colour)
	if event["grade"] == "crit":
		view.float_text(tr("Crit!"), event["to"], CausewayInks.GOLD)
	elif event["grade"] in ["miss", "dodge"]:
		view.float_text(tr(CausewayDiceTray.word_for(event)), event["to"], CausewayInks.QUIET)
	rolled.emit(event)


func _hurt(event: Dictionary) -> void:
	var is_hero: bool = event["id"] == CausewayFigures.HERO
	var ink: Color = CausewayInks.BAD if is_hero else CausewayInks.PLAIN
	ink = CausewayInks.POISON if event["is_poison"] else ink
	view.float_text(str(-event["amount"]), event["cell"], ink, event["is_crit"])
	view.flourishes.burst(CausewayArt.rect_of(event["cell"]).grow(-10.0), ink, 6)
	if event["figure"]:
		event["figure"].flinch()
	if is_hero and event["amount"]:
		var share: float = float(event["amount"]) / view.figures.hero().facts["max_hp"]
		var weight: float = clampf(share / HEAVY_BLOW, 0.2, 1.0)
		view.shake(5.0 * weight)
		view.flash(CausewayInks.DANGER, 0.22 * weight)
		vibrate(weight)
	elif event["is_crit"]:
		view.shake(3.0)


func _heal(event: Dictionary) -> void:
	if event["amount"]:
		view.float_text("+%d" % event["amount"], event["cell"], CausewayInks.GOOD)


func _kill(event: Dictionary) -> void:
	var area: Rect2 = CausewayArt.rect_of(event["cell"])
	if event["figure"]:
		event["figure"].fall()
	view.flourishes.burst(area.grow(-6.0), CausewayInks.MAGIC, 70 if event["is_boss"] else 14)
	if event["is_boss"]:
		view.flourishes.ring(area.get_center(), Color.WHITE, 160.0)
		view.flash(Color.WHITE, 0.5)
		_quake(event)


func _appear(event: Dictionary) -> void:
	if event["is_boss"]:
		view.flourishes.ring(CausewayArt.middle_of(event["cell"]), CausewayInks.DANGER, 140.0)
		_quake(event)


func _teleport(event: Dictionary) -> void:
	for cell: Vector2i in [event["cell"], event["to"]]:
		view.flourishes.ring(CausewayArt.middle_of(cell), CausewayInks.MAGIC, 30.0)
	if event["figure"]:
		event["figure"].jump_to(event["to"])


func _cast(event: Dictionary) -> void:
	var from: Vector2 = CausewayArt.middle_of(_hero_cell())
	view.flourishes.ring(from, CausewayInks.MAGIC, 110.0)
	for cell: Vector2i in event["cells"]:
		view.flourishes.shot(from, CausewayArt.middle_of(cell), CausewayInks.MAGIC)
		view.flourishes.glow(CausewayArt.rect_of(cell), CausewayInks.MAGIC)


func _fire_spike(event: Dictionary) -> void:
	view.ground.fire_spike(event["cell"])


func _use(event: Dictionary) -> void:
	view.flourishes.ring(CausewayArt.middle_of(event["cell"]), CausewayInks.PLAIN, 24.0)


func _gain_gold(event: Dictionary) -> void:
	view.float_text(tr("+%d gold") % event["amount"], _hero_cell(), CausewayInks.GOLD)


func _level_up(event: Dictionary) -> void:
	view.float_text(tr("Level %d!") % event["level"], _hero_cell(), CausewayInks.HERO, true)
	_rejoice(event, CausewayInks.GOLD)


func _gain(event: Dictionary) -> void:
	var ink: Color = CausewayInks.TIERS[event["tier"]]
	view.float_text(event["name"], _hero_cell(), ink)
	_rejoice(event, ink)


func _revive(event: Dictionary) -> void:
	view.flash(Color.WHITE, 0.5)
	_rejoice(event, Color.WHITE)


func _rejoice(_event: Dictionary, colour: Color) -> void:
	var area: Rect2 = CausewayArt.rect_of(_hero_cell())
	view.flourishes.glow(area.grow_side(SIDE_TOP, CausewayArt.CELL * 4.0), Color(colour, 0.5))
	view.flourishes.ring(area.get_center(), colour, 70.0)
	view.flourishes.burst(area, colour, 24)


func _announce(event: Dictionary) -> void:
	view.banner.announce(event)


func _end(event: Dictionary) -> void:
	var title: String = tr("The causeway holds!") if event["is_won"] else tr("The tale ends")
	view.banner.clear()
	view.banner.announce({"title": title, "tone": "tale" if event["is_won"] else "bad"})
	if event["is_won"]:
		view.flourishes.burst(view.shaft(), CausewayInks.GOLD, 240)
	else:
		view.figures.hero().fall()
	_quake(event)
