class_name CausewayEnd
extends CausewayScreen
## How a run went, what it earned, and what to try for next.

const HEADINGS: Dictionary[String, String] = {
	"won": "Bres has fallen",
	"died": "The road ends here",
	"overrun": "The road is lost",
	"": "You turn for home",
}
## The sun rises on a win, and otherwise sets.
const DAWNS: Dictionary[String, float] = {"won": 0.6, "died": 0.16, "overrun": 0.16, "": 0.35}
const BETWEEN_FIRES: PackedStringArray = ["bHb"]
const FIRST_DAWN: float = 0.5
const SECONDS_FOR_THE_SUN: float = 3.0
const SECONDS_TO_COUNT: float = 0.9
## A hand that was still playing must not start the next run.
const SECONDS_OF_DEAFNESS: float = 0.5

var _ending: Dictionary
var _seconds: float = 0.0

@onready var _score: Label = %Score
@onready var _shore: CausewayShore = %Shore
@onready var _again: Button = %Again
@onready var _undo: Button = %Undo


func _ready() -> void:
	if annals.ending().is_empty():
		show_stand_in()
	_ending = annals.ending()
	(%Music as CausewayMusic).play_tune(&"title" if _ending["ending"] == "won" else &"waystation")
	_show_result()
	_show_tale()
	award_prize(game)
	_show_earnings()
	_again.pressed.connect(_go_again)
	_undo.visible = _ending["ending"] == "" and not annals.unfinished("given_up").is_empty()
	_undo.pressed.connect(_take_back)
	(%Watch as Button).pressed.connect(watch_last_run)
	(%Share as Button).pressed.connect(Notices.tell_copied.bind(_ending["share"]))
	(%Title as Button).pressed.connect(go_back)
	_again.grab_focus()


func _process(delta: float) -> void:
	_seconds += delta
	_score.text = tr("%d XP") % roundi(_ending["score"] * _share_of(SECONDS_TO_COUNT))
	_shore.dawn = lerpf(FIRST_DAWN, DAWNS[_ending["ending"]], _share_of(SECONDS_FOR_THE_SUN))


func _input(event: InputEvent) -> void:
	if _seconds < SECONDS_OF_DEAFNESS and event.is_pressed():
		get_viewport().set_input_as_handled()


func pose() -> void:
	_seconds = SECONDS_FOR_THE_SUN


func go_back() -> void:
	annals.dismiss_ending()
	game.open(&"causeway-title")


func facts() -> Dictionary:
	return _ending


func _go_again() -> void:
	annals.dismiss_ending()
	game.visit(&"causeway-setup")


func _take_back() -> void:
	var slot: String = await undo_giving_up()
	if slot:
		_undo.hide()
		await resume(slot)
		# This is too late if the run has been taken up.
		go_back()


func _share_of(seconds: float) -> float:
	return 1.0 if Settings.reduced_motion else ease(_seconds / seconds, 0.4)


func _show_result() -> void:
	(%Heading as Label).text = HEADINGS[_ending["ending"]]
	(%Diorama as CausewayDiorama).hero = _ending["class"]
	(%Diorama as CausewayDiorama).is_hero_dead = _ending["ending"] in ["died", "overrun"]
	if _ending["ending"] == "won":
		(%Diorama as CausewayDiorama).rows = BETWEEN_FIRES
	(%Terms as Label).text = RunWords.terms(_ending)
	(%Best as Label).text = (
		tr("A new best!") if _ending["is_best"] else tr("Best: %d XP") % _ending["best_score"]
	)
	(%Counts as CausewayCounts).show_counts(_ending)
	(%Goal as Label).text = _ending["goal"]


func _show_tale() -> void:
	var tale: PackedStringArray = _ending["moments"]
	tale.append(_ending["epitaph"] if _ending["epitaph"] else RunWords.fate(_ending))
	(%Moments as Label).text = "\n".join(tale)
	var latest_first: PackedStringArray = _ending["log"].duplicate()
	latest_first.reverse()
	(%Lines as Label).text = "\n".join(latest_first)
	(%Runs as HeroRoll).list_runs(annals.past_runs())


func _show_earnings() -> void:
	var earnings: PackedStringArray = []
	if _ending["unlocked_heat"] > 0:
		earnings.append("heat/%d" % _ending["unlocked_heat"])
	if _ending["earned_prize"]:
		earnings.append(PRIZE)
	(%Earned as Label).text = tr("Earned: %s") % Names.of_items(earnings)
	(%Earned as Label).visible = not earnings.is_empty()
	if not earnings.is_empty():
		Interface.play(&"unlock")
