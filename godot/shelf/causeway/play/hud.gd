class_name CausewayHud
extends Node
## Fills the panels beside the board, and chooses which of them show.

## Translated.
const SIDES: Dictionary[int, String] = {
	FidchellState.SIDE_RAIDER: "You play the raiders", FidchellState.SIDE_KING: "You play the king"
}
## Translated.
const PERIL: String = "Land here and no stone can follow: Bres will come."
## Translated.
const LAST_CHANCE: String = "Drop again to summon Bres, or steer the stone away."
## From here on the controls give up their room to the magnifier. The pause card still lists them.
const FIRST_UNHINTED_FLOOR: int = 3
const SECONDS_OF_DICE: float = 4.0

## The cell that the player is asking about, if any. Otherwise the nearest monster is told of, or
## in the waystation whoever is nearest.
var asked_about: Vector2i = Board.NOWHERE

var _dice_fade: Tween

@onready var _layout: CausewayLayout = %Layout
@onready var _view: CausewayBoardView = %View
@onready var _hero: CausewayHeroPanel = %Hero
@onready var _inspector: CausewayInspector = %Inspector
@onready var _boss: CausewayInspector = %Boss
@onready var _lesson: CausewayLessonPanel = %Lesson
@onready var _trays: Array[CausewayDiceTray] = [%HerosDice, %FoesDice]


func show_run(run: CausewayRun) -> void:
	var has_buttons: bool = _layout.wants_touch()
	_hero.show_hero(run.hero(), run.sheet())
	if has_buttons:
		_hero.hide_gifts()
	(%Ability as CausewayAbilityPanel).show_ability(run.ability())
	(%Ability as Control).visible = not has_buttons
	(%Stones as CausewayStonePanel).show_run(run)
	(%Log as CausewayLog).lines = run.log_lines(CausewayLog.MOST_LINES)
	_lesson.show_lesson(null if run.is_watched() else run.lesson(Device.last_used))
	_show_place(run)
	_show_match(run.fidchell())
	_show_aids(run)
	show_inspection(run)


func show_inspection(run: CausewayRun) -> void:
	var foes: Array = run.actors().slice(1)
	var boss: Vector2i = _nearest(run, foes.filter(_is_boss).map(_cell_of))
	var cell: Vector2i = asked_about if asked_about != Board.NOWHERE else _worth_telling(run, foes)
	var is_asked: bool = asked_about != Board.NOWHERE
	_view.signs.cursor = asked_about
	_boss.visible = not boss in [Board.NOWHERE, cell] and _view.visible
	_boss.show_cell(run.inspect(boss), false, false)
	_inspector.visible = cell != Board.NOWHERE and _view.visible
	_inspector.show_cell(
		run.inspect(cell), is_asked or foes.is_empty(), is_asked or not _layout.wants_touch()
	)


func show_blow(blow: CausewayEvent) -> void:
	(%Dice as Control).show()
	for tray: CausewayDiceTray in _trays:
		tray.show_blow(blow)
	if _dice_fade != null:
		_dice_fade.kill()
	_dice_fade = create_tween()
	_dice_fade.tween_callback(clear_dice).set_delay(SECONDS_OF_DICE)


func clear_dice() -> void:
	(%Dice as Control).hide()
	for tray: CausewayDiceTray in _trays:
		tray.hide()


func show_peril(brink: CausewayBrink) -> void:
	(%Peril as Control).visible = brink.is_near
	(%PerilText as Label).text = LAST_CHANCE if brink.has_refused_drop else PERIL


func _show_place(run: CausewayRun) -> void:
	var hero: CausewayHeroInfo = run.hero()
	(%Floor as Label).text = tr("Floor %d") % hero.floor
	(%PlaceName as Label).text = hero.place_name
	(%Score as CausewayChip).show_word(str(hero.score))
	(%Badges as CausewayCardList).is_named = not _layout.wants_touch()
	(%Badges as CausewayCardList).show_cards(run.badges())


func _show_aids(run: CausewayRun) -> void:
	var is_waystation: bool = run.place() == CausewayRun.PLACE_WAYSTATION
	var is_early: bool = run.hero().floor < FIRST_UNHINTED_FLOOR
	var has_keys: bool = not (_layout.wants_touch() or run.is_watched())
	(%Magnifier as Control).visible = _view.visible and not (is_waystation or _layout.is_upright())
	(%Help as Control).visible = has_keys and (is_early or is_waystation)
	(%Hints as CausewayHints).show_controls(not is_waystation)


func _show_match(played: FidchellState) -> void:
	(%Match as Control).visible = played != null
	if played:
		var counts: Dictionary = {"move": played.plies, "limit": Fidchell.PLY_LIMIT}
		(%Side as Label).text = SIDES[played.side]
		(%Goal as Label).text = BoardScreen.FIDCHELL_GOALS[played.side]
		(%Moves as Label).text = tr("Moves: {move} of {limit}").format(counts)


func _worth_telling(run: CausewayRun, foes: Array) -> Vector2i:
	if run.place() == CausewayRun.PLACE_WAYSTATION:
		var taken: Array[Vector2i] = []
		for tile: CausewayTileInfo in run.tiles():
			if tile.fixture:
				taken.append(tile.cell)
		return _nearest(run, taken)
	return _nearest(run, foes.map(_cell_of))


func _nearest(run: CausewayRun, cells: Array) -> Vector2i:
	var hero: Vector2i = run.hero().cell
	var nearest: Vector2i = Board.NOWHERE
	for cell: Vector2i in cells:
		if nearest == Board.NOWHERE or hero.distance_to(cell) < hero.distance_to(nearest):
			nearest = cell
	return nearest


func _is_boss(actor: CausewayActorInfo) -> bool:
	return actor.is_boss


func _cell_of(actor: CausewayActorInfo) -> Vector2i:
	return actor.cell
