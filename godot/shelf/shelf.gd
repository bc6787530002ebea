class_name Shelf
extends ShelfGame
## Her shelf of games, with how far she has got in each and what each will earn her.

const BEATEN: Array[String] = [
	"King against raiders",
	"Easy computer beaten",
	"Fair computer beaten",
	"Hard computer beaten",
]
const LIFT: float = 4.0
const SECONDS_TO_LIFT: float = 0.12
const UNEARNED: Color = Color(0.35, 0.3, 0.45, 0.6)

## The game that has the focus on opening.
var chosen: StringName = &"PawnRun"

@onready var _pawn_run: Button = %PawnRun
@onready var _fidchell: Button = %Fidchell
@onready var _causeway: Button = %Causeway


static func arguments(its_chosen: StringName) -> Callable:
	return func(screen: Shelf) -> void: screen.chosen = its_chosen


func _ready() -> void:
	var pawn_screen: StringName = &"pawn-run" if progress.has_level_on_board() else &"pawn-levels"
	_pawn_run.pressed.connect(game.open.bind(pawn_screen))
	_fidchell.pressed.connect(game.open.bind(&"fidchell"))
	_causeway.pressed.connect(game.open.bind(&"causeway-title"))
	(%Back as Button).pressed.connect(go_back)
	for button: Button in [_pawn_run, _fidchell, _causeway]:
		button.mouse_entered.connect(button.grab_focus)
		button.focus_entered.connect(_lift.bind(button, LIFT))
		button.focus_exited.connect(_lift.bind(button, 0.0))
	award_prizes()
	CausewayScreen.award_prize(game)
	_describe()
	_describe_causeway(CausewayScreen.annals_of(game))
	(get_node("%" + chosen) as Button).grab_focus()


func pose() -> void:
	borrow_progress(7)
	_describe()


func _describe() -> void:
	var book: PawnBook = PawnBook.shipped(game.content, progress)
	var counts: Dictionary = {"cleared": book.cleared(), "all": book.levels().size()}
	(%PawnProgress as Label).text = tr("{cleared} of {all} levels cleared").format(counts)
	(%FidchellProgress as Label).text = BEATEN[progress.strongest_beaten() + 1]
	var for_hat: String = tr("Clear %d levels to earn a hat") % ShelfProgress.LEVELS_FOR_PRIZE
	var has_hat: bool = progress.has_pawn_prize()
	var has_spear: bool = progress.has_fidchell_prize()
	(%PawnPrize as Label).text = tr("The rook hat is yours") if has_hat else for_hat
	(%FidchellPrize as Label).text = (
		tr("The spear is yours") if has_spear else tr("Win on Fair to earn a spear")
	)
	(%PawnRosette as Control).modulate = Color.WHITE if has_hat else UNEARNED
	(%FidchellRosette as Control).modulate = Color.WHITE if has_spear else UNEARNED


func _describe_causeway(annals: CausewayAnnals) -> void:
	var depth: int = annals.records()["deepest_floor"]
	var for_hat: String = tr("Reach floor %d to earn antlers") % annals.floor_for_prize()
	(%CausewayProgress as Label).text = (
		tr("Deepest floor: %d") % depth if depth > 0 else tr("Build as you fight")
	)
	(%CausewayPrize as Label).text = tr("The antlers are yours") if annals.has_prize() else for_hat
	(%CausewayRosette as Control).modulate = Color.WHITE if annals.has_prize() else UNEARNED


func _lift(button: Button, height: float) -> void:
	if not Settings.reduced_motion and is_inside_tree():
		var rest: float = button.size.y - (button.get_meta(&"stands_above") as float)
		create_tween().tween_property(
			button.get_node("Set"), "position:y", rest - height, SECONDS_TO_LIFT
		)
