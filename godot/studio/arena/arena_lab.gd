@tool
class_name ArenaLab
extends Lab
## Sets two sides on each other, under the real rules.

const SPEEDS: Dictionary[String, int] = {"Paused": 0, "1x": 1, "4x": 4, "16x": 16}
const STEPS_BETWEEN_LOOKS: int = 6
## A fight that lasts this long is a draw.
const LONGEST_SECONDS: float = 300.0
const SEEDS_IN_A_TALLY: int = 20
## For each `Night.arena` of a fight that is over.
const VERDICTS: Dictionary[int, String] = {
	HudFigures.FIGHT_WON: "Her side won",
	HudFigures.FIGHT_LOST: "Her side lost",
	HudFigures.FIGHTING: "A draw"
}

var night: Night

var _most_strength: float = 0.0
## The verdict of each seed of the tally so far.
var _tally: Array[int] = []
var _is_tallying: bool = false

@onready var hers: ArenaSide = %Hers
@onready var theirs: ArenaSide = %Theirs
@onready var outcome: Label = %Outcome
@onready var speed: Choices = %Speed
@onready var _groups: LineEdit = %Groups
@onready var _seed: LineEdit = %Seed
@onready var _tallied: Label = %Tallied
@onready var _frame: WorldFrame = %Frame
@onready var _knobs: KnobList = %Knobs


func _ready() -> void:
	speed.offer(SPEEDS.keys())
	hers.changed.connect(_on_side_changed)
	theirs.changed.connect(_on_side_changed)
	_groups.text_submitted.connect(begin.unbind(1))
	_seed.text_submitted.connect(begin.unbind(1))
	(%Again as Button).pressed.connect(begin)
	(%Finish as Button).pressed.connect(finish)
	(%Tally as Button).pressed.connect(begin_tally)


func refresh() -> void:
	hers.species.offer(workshop.content.ids("species"))
	theirs.species.offer(workshop.content.ids("species"))
	if night == null:
		_on_side_changed()
	else:
		begin()


func play(seconds: float) -> void:
	if _is_tallying:
		_tally_one_more()
	if night == null or _is_decided(night) or SPEEDS[speed.chosen] == 0:
		return
	for _time: int in SPEEDS[speed.chosen]:
		night.frame(seconds)
	_frame.world.view.watch([Survey.thick_of_the_fight(night)])
	_frame.world.draw_frame(seconds * SPEEDS[speed.chosen])
	_report()


## Starts the fight again.
func begin() -> void:
	_is_tallying = false
	_tallied.text = ""
	night = _fight(_seed.text)
	if night == null:
		outcome.text = Survey.arena_problem(workshop.content, _groups.text)
		return
	_most_strength = maxf(_strength(true).y, _strength(false).y)
	_cut_to_fight(true)


## Plays the rest of the fight at once.
func finish() -> void:
	if night != null:
		_play_out(night)
		_cut_to_fight(false)


## Plays the same fight on many seeds, one to a frame.
func begin_tally() -> void:
	_tally.clear()
	_is_tallying = night != null


func is_settled() -> bool:
	return super() and not _is_tallying


func _on_side_changed() -> void:
	_groups.text = "%s,%s" % [hers.group(), theirs.group()]
	var sides: Array[String] = [
		"species." + hers.species.chosen, "species." + theirs.species.chosen
	]
	_knobs.scopes = PackedStringArray(sides + ["creatures", "attacks", "moves", "styles"])
	begin()


func _fight(night_seed: String) -> Night:
	return workshop.night(night_seed, ["--arena=" + _groups.text, "--weather=clear"])


func _cut_to_fight(is_new: bool) -> void:
	var middle: PackedVector2Array = [Survey.thick_of_the_fight(night)]
	if is_new:
		_frame.begin(night, middle)
	else:
		_frame.look_at_places(middle)
	_report()


func _play_out(fight: Night) -> void:
	while not _is_decided(fight):
		NightStaging.advance(fight, STEPS_BETWEEN_LOOKS)


func _is_decided(fight: Night) -> bool:
	return (
		_verdict(fight) != HudFigures.FIGHTING
		or fight.seconds() >= LONGEST_SECONDS
		or fight.is_over()
	)


func _tally_one_more() -> void:
	var fight: Night = _fight(str(_tally.size() + 1))
	if fight != null:
		_play_out(fight)
		_tally.append(_verdict(fight))
	_is_tallying = fight != null and _tally.size() < SEEDS_IN_A_TALLY
	var figures: Array[int] = [
		_tally.count(HudFigures.FIGHT_WON), _tally.count(HudFigures.FIGHT_LOST), _tally.size()
	]
	_tallied.text = "Won %d and lost %d of %d seeds" % figures


func _verdict(fight: Night) -> int:
	return Seat.own_in(fight).figures().plaque


## How many can fight, and their value.
func _strength(is_hers: bool) -> Vector2:
	var strength: Vector2 = Vector2.ZERO
	for side: SideStrength in Seat.own_in(night).strengths():
		if side.is_hostile != is_hers:
			strength += Vector2(side.fighters, side.value)
	return strength


func _report() -> void:
	hers.show_strength(_strength(true), _most_strength)
	theirs.show_strength(_strength(false), _most_strength)
	var state: String = VERDICTS[_verdict(night)] if _is_decided(night) else "Fighting"
	outcome.text = "%s after %.1f s" % [state, night.seconds()]
