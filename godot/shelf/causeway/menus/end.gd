class_name CausewayEnd
extends CausewayScreen
## How a run went, what it earned, and what to try for next.

## Translated.
const HEADINGS: Dictionary[int, String] = {
	CausewayRunInfo.ENDING_WON: "Bres has fallen",
	CausewayRunInfo.ENDING_DIED: "The road ends here",
	CausewayRunInfo.ENDING_OVERRUN: "The road is lost",
	CausewayRunInfo.ENDING_NONE: "You turn for home",
}
## The sun rises on a win, and otherwise sets.
const DAWNS: Dictionary[int, float] = {
	CausewayRunInfo.ENDING_WON: 0.6,
	CausewayRunInfo.ENDING_DIED: 0.16,
	CausewayRunInfo.ENDING_OVERRUN: 0.16,
	CausewayRunInfo.ENDING_NONE: 0.35
}
const DEATHS: Array[int] = [CausewayRunInfo.ENDING_DIED, CausewayRunInfo.ENDING_OVERRUN]
const BETWEEN_FIRES: PackedStringArray = ["bHb"]
const FIRST_DAWN: float = 0.5
const SECONDS_FOR_THE_SUN: float = 3.0
const SECONDS_TO_COUNT: float = 0.9
## A hand that was still playing must not start the next run.
const SECONDS_OF_DEAFNESS: float = 0.5

## These two are set before the screen enters the tree.
var ending: CausewayEndingInfo
var past_runs: Array[CausewayRunInfo]

var _seconds: float = 0.0

@onready var _score: Label = %Score
@onready var _shore: CausewayShore = %Shore
@onready var _again: Button = %Again
@onready var _undo: Button = %Undo


static func arguments(from: CausewayAnnals) -> Callable:
	return func(screen: CausewayEnd) -> void:
		screen.ending = from.ending()
		screen.past_runs = from.past_runs()


func _ready() -> void:
	var is_won: bool = ending.run.ending == CausewayRunInfo.ENDING_WON
	(%Music as CausewayMusic).play_tune(&"title" if is_won else &"waystation")
	_show_result()
	_show_tale()
	award_prize()
	_show_earnings()
	_again.pressed.connect(_go_again)
	var is_given_up: bool = ending.run.ending == CausewayRunInfo.ENDING_NONE
	_undo.visible = is_given_up and annals.unfinished(CausewayAnnals.SLOT_GIVEN_UP) != null
	_undo.pressed.connect(_take_back)
	(%Watch as Button).pressed.connect(watch_last_run)
	(%Share as Button).pressed.connect(Notices.tell_copied.bind(ending.share))
	(%Title as Button).pressed.connect(go_back)
	_again.grab_focus()


func _process(delta: float) -> void:
	_seconds += delta
	_score.text = tr("%d XP") % roundi(ending.run.score * _share_of(SECONDS_TO_COUNT))
	_shore.dawn = lerpf(FIRST_DAWN, DAWNS[ending.run.ending], _share_of(SECONDS_FOR_THE_SUN))


func _input(event: InputEvent) -> void:
	if _seconds < SECONDS_OF_DEAFNESS and event.is_pressed():
		get_viewport().set_input_as_handled()


func go_back() -> void:
	annals.dismiss_ending()
	game.open(&"causeway-title")


func _go_again() -> void:
	annals.dismiss_ending()
	game.visit(&"causeway-setup")


func _take_back() -> void:
	var slot: int = slot_of_given_up()
	if await undo_giving_up():
		_undo.hide()
		await resume(slot)
		# This is too late if the run has been taken up.
		go_back()


func _share_of(seconds: float) -> float:
	return 1.0 if Settings.reduced_motion else ease(_seconds / seconds, 0.4)


func _show_result() -> void:
	(%Heading as Label).text = HEADINGS[ending.run.ending]
	(%Diorama as CausewayDiorama).hero = ending.run.class_id
	(%Diorama as CausewayDiorama).is_hero_dead = ending.run.ending in DEATHS
	if ending.run.ending == CausewayRunInfo.ENDING_WON:
		(%Diorama as CausewayDiorama).rows = BETWEEN_FIRES
	(%Terms as Label).text = ending.run.terms
	(%Best as Label).text = (
		tr("A new best!") if ending.is_best else tr("Best: %d XP") % ending.best_score
	)
	(%Counts as CausewayCounts).show_counts(ending)
	(%Goal as Label).text = ending.goal


func _show_tale() -> void:
	var tale: PackedStringArray = ending.moments
	tale.append(ending.epitaph if ending.epitaph else ending.run.fate)
	(%Moments as Label).text = "\n".join(tale)
	var latest_first: PackedStringArray = ending.log.duplicate()
	latest_first.reverse()
	(%Lines as Label).text = "\n".join(latest_first)
	(%Runs as HeroRoll).list_runs(past_runs)


func _show_earnings() -> void:
	var earnings: PackedStringArray = []
	if ending.unlocked_heat > 0:
		earnings.append("heat/%d" % ending.unlocked_heat)
	if ending.earned_prize:
		earnings.append(entry.prize)
	(%Earned as Label).text = tr("Earned: %s") % Names.of_items(earnings)
	(%Earned as Label).visible = not earnings.is_empty()
	if not earnings.is_empty():
		Interface.play(&"unlock")
