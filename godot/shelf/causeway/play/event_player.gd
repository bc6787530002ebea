class_name CausewayEventPlayer
extends Node
## Turns the rules' events into movement, light, sound and vibration.
##
## A turn happens all at once, so its blows are spread over a moment. The next turn cuts that short.

## A blow's dice have been thrown.
signal rolled(blow: CausewayEvent)

const SECONDS_BETWEEN_BLOWS: float = 0.13
const SOUND: String = "causeway_%s"
## From two rows up.
## Translated.
const CLEARS: Array[String] = ["Two rows!", "Three rows!", "Four rows!"]
## A blow that takes this share of the hero's health is felt at full strength.
const HEAVY_BLOW: float = 0.25

@export var view: CausewayBoardView

## A run that is only watched is not.
var is_felt: bool = true

var _waiting: Array[Cue] = []
## That of the event that is being played; null if it has none, or that has gone.
var _figure: CausewayFigure
var _seconds: float = 0.0
## The sounds that have begun in this frame. Many at once would only be louder.
var _sounded: Array[String] = []

@onready var _acts: Dictionary[int, Callable] = {
	CausewayEvent.LANDED: _land,
	CausewayEvent.BOSS_BUILT: _build,
	CausewayEvent.CLEARED: _clear,
	CausewayEvent.QUAKE: _quake,
	CausewayEvent.ATTACKED: _attack,
	CausewayEvent.HURT: _hurt,
	CausewayEvent.HEALED: _heal,
	CausewayEvent.KILLED: _kill,
	CausewayEvent.APPEARED: _appear,
	CausewayEvent.TELEPORTED: _teleport,
	CausewayEvent.CAST: _cast,
	CausewayEvent.SPIKE_FIRED: _fire_spike,
	CausewayEvent.USED: _use,
	CausewayEvent.GOLD: _gain_gold,
	CausewayEvent.LEVEL_UP: _level_up,
	CausewayEvent.GAINED: _gain,
	CausewayEvent.FREED: _rejoice.bind(CausewayInks.HERO),
	CausewayEvent.REVIVED: _revive,
	CausewayEvent.ANNOUNCED: _announce,
	CausewayEvent.WON: _end,
	CausewayEvent.LOST: _end,
}


class Cue:
	var event: CausewayEvent
	## By `_seconds`.
	var due: float
	## It is found at once, since the rules may drop it before the cue is due.
	var figure: CausewayFigure


func _process(delta: float) -> void:
	_sounded.clear()
	_seconds += delta
	_play_until(_seconds)


## Call before the view is shown the run that these events led to.
func queue(events: Array[CausewayEvent]) -> void:
	if events.is_empty():
		return
	_play_until(INF)
	var blows: int = 0
	for event: CausewayEvent in events:
		blows += int(event.kind in [CausewayEvent.ATTACKED, CausewayEvent.CAST])
		var cue: Cue = Cue.new()
		cue.event = event
		cue.due = _seconds + maxi(blows - 1, 0) * SECONDS_BETWEEN_BLOWS
		cue.figure = view.figures.find(event.actor)
		_waiting.append(cue)
		if event.kind == CausewayEvent.KILLED:
			view.figures.release(event.actor)
		elif event.kind == CausewayEvent.SPAWNED:
			view.expect_new_piece()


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
	if is_felt and not Settings.reduced_motion:
		Rumble.play(strength, lerpf(0.04, 0.25, strength))


func _play_until(seconds: float) -> void:
	while _waiting and _waiting[0].due <= seconds:
		var cue: Cue = _waiting.pop_front()
		var event: CausewayEvent = cue.event
		_figure = cue.figure if is_instance_valid(cue.figure) else null
		if event.is_placed and not _is_seen(event):
			continue
		sound(event.sound)
		if event.kind in _acts:
			_acts[event.kind].call(event)


func _is_seen(event: CausewayEvent) -> bool:
	var is_heard_anyway: bool = event.is_boss or event.kind == CausewayEvent.ATTACKED
	return _figure != null or is_heard_anyway or view.fog.is_in_view(event.cell)


func _hero_cell() -> Vector2i:
	return view.figures.hero().actor.cell


func _land(event: CausewayEvent) -> void:
	var cells: Array[Vector2i] = event.cells
	var fell: int = event.amount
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


func _build(event: CausewayEvent) -> void:
	for cell: Vector2i in event.cells:
		view.flourishes.glow(CausewayArt.rect_of(cell), CausewayInks.DANGER)


func _clear(event: CausewayEvent) -> void:
	var rows: PackedInt32Array = event.rows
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
		view.float_text(tr(CLEARS[mini(rows.size(), 4) - 2]), middle, CausewayInks.GOLD, true)
	if event.amount:
		view.float_text(tr("Combo %d") % event.amount, middle, CausewayInks.MAGIC, true)


func _quake(_event: CausewayEvent) -> void:
	view.shake(6.0)
	vibrate(0.8)


func _attack(event: CausewayEvent) -> void:
	var way: Vector2 = event.to - event.cell
	var colour: Color = CausewayInks.PLAIN if event.is_heros else CausewayInks.BAD
	var target: Vector2 = CausewayArt.middle_of(event.to)
	var is_shot: bool = way.length() > 1.0
	if _figure:
		_figure.lunge(way, 0.4 if is_shot else 1.0)
	if is_shot:
		view.flourishes.shot(CausewayArt.middle_of(event.cell), target, colour)
	else:
		view.flourishes.slash(target, way, colour)
	if event.is_crit:
		view.float_text(tr("Crit!"), event.to, CausewayInks.GOLD)
	elif not event.is_hit:
		view.float_text(event.text, event.to, CausewayInks.QUIET)
	rolled.emit(event)


func _hurt(event: CausewayEvent) -> void:
	var ink: Color = CausewayInks.BAD if event.is_heros else CausewayInks.PLAIN
	ink = CausewayInks.POISON if event.is_poison else ink
	view.float_text(str(-event.amount), event.cell, ink, event.is_crit)
	view.flourishes.burst(CausewayArt.rect_of(event.cell).grow(-10.0), ink, 6)
	if _figure:
		_figure.flinch()
	if event.is_heros and event.amount:
		var share: float = float(event.amount) / view.figures.hero().actor.max_hp
		var weight: float = clampf(share / HEAVY_BLOW, 0.2, 1.0)
		view.shake(5.0 * weight)
		view.flash(CausewayInks.DANGER, 0.22 * weight)
		vibrate(weight)
	elif event.is_crit:
		view.shake(3.0)


func _heal(event: CausewayEvent) -> void:
	if event.amount:
		view.float_text("+%d" % event.amount, event.cell, CausewayInks.GOOD)


func _kill(event: CausewayEvent) -> void:
	var area: Rect2 = CausewayArt.rect_of(event.cell)
	if _figure:
		_figure.fall()
	view.flourishes.burst(area.grow(-6.0), CausewayInks.MAGIC, 70 if event.is_boss else 14)
	if event.is_boss:
		view.flourishes.ring(area.get_center(), Color.WHITE, 160.0)
		view.flash(Color.WHITE, 0.5)
		_quake(event)


func _appear(event: CausewayEvent) -> void:
	if event.is_boss:
		view.flourishes.ring(CausewayArt.middle_of(event.cell), CausewayInks.DANGER, 140.0)
		_quake(event)


func _teleport(event: CausewayEvent) -> void:
	for cell: Vector2i in [event.cell, event.to]:
		view.flourishes.ring(CausewayArt.middle_of(cell), CausewayInks.MAGIC, 30.0)
	if _figure:
		_figure.jump_to(event.to)


func _cast(event: CausewayEvent) -> void:
	var from: Vector2 = CausewayArt.middle_of(_hero_cell())
	view.flourishes.ring(from, CausewayInks.MAGIC, 110.0)
	for cell: Vector2i in event.cells:
		view.flourishes.shot(from, CausewayArt.middle_of(cell), CausewayInks.MAGIC)
		view.flourishes.glow(CausewayArt.rect_of(cell), CausewayInks.MAGIC)


func _fire_spike(event: CausewayEvent) -> void:
	view.ground.fire_spike(event.cell)


func _use(event: CausewayEvent) -> void:
	view.flourishes.ring(CausewayArt.middle_of(event.cell), CausewayInks.PLAIN, 24.0)


func _gain_gold(event: CausewayEvent) -> void:
	view.float_text(tr("+%d gold") % event.amount, _hero_cell(), CausewayInks.GOLD)


func _level_up(event: CausewayEvent) -> void:
	view.float_text(tr("Level %d!") % event.amount, _hero_cell(), CausewayInks.HERO, true)
	_rejoice(event, CausewayInks.GOLD)


func _gain(event: CausewayEvent) -> void:
	var ink: Color = CausewayInks.TIERS[event.card.tier]
	view.float_text(event.card.name, _hero_cell(), ink)
	_rejoice(event, ink)


func _revive(event: CausewayEvent) -> void:
	view.flash(Color.WHITE, 0.5)
	_rejoice(event, Color.WHITE)


func _rejoice(_event: CausewayEvent, colour: Color) -> void:
	var area: Rect2 = CausewayArt.rect_of(_hero_cell())
	view.flourishes.glow(area.grow_side(SIDE_TOP, CausewayArt.CELL * 4.0), Color(colour, 0.5))
	view.flourishes.ring(area.get_center(), colour, 70.0)
	view.flourishes.burst(area, colour, 24)


func _announce(event: CausewayEvent) -> void:
	view.banner.announce(event.text, event.tone)


func _end(event: CausewayEvent) -> void:
	var is_won: bool = event.kind == CausewayEvent.WON
	var title: String = tr("The causeway holds!") if is_won else tr("The tale ends")
	view.banner.clear()
	view.banner.announce(title, CausewayLineInfo.TALE if is_won else CausewayLineInfo.BAD)
	if is_won:
		view.flourishes.burst(view.shaft(), CausewayInks.GOLD, 240)
	else:
		view.figures.hero().fall()
	_quake(event)
