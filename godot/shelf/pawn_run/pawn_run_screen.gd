class_name PawnRunScreen
extends BoardScreen
## One level of Pawn Run on the bedroom rug.

const STEPS: Dictionary[StringName, Vector2i] = {
	&"pawn_up_left": Vector2i(-1, -1),
	&"pawn_up": Vector2i(0, -1),
	&"pawn_up_right": Vector2i(1, -1),
	&"pawn_down_left": Vector2i(-1, 1),
	&"pawn_down": Vector2i(0, 1),
	&"pawn_down_right": Vector2i(1, 1),
}
## Translated.
const TAKEN_BY: Dictionary[String, String] = {
	"rook": "A rook took you.",
	"bishop": "A bishop took you.",
	"queen": "A queen took you.",
	"knight": "A knight took you.",
	"king": "A king took you.",
}

## The levels to go on with: the game's own, unless it is set.
var book: PawnBook
## What is played. Unless it is set, the level that the game was closed on, or else the newest.
var run: PawnRun

var _is_finding_par: bool = true
var _wants_hint: bool = false
## Whether the last press was on the pawn, so that letting go elsewhere is a step.
var _is_grabbed: bool = false
var _had_prize: bool

@onready var board: Board = %Board
@onready var _turns: PawnTurns = %Turns
@onready var _status: Label = %Status
@onready var _attacks: Button = %Attacks
@onready var _result: ResultCard = %Result


static func arguments(its_run: PawnRun, its_book: PawnBook = null) -> Callable:
	return func(screen: PawnRunScreen) -> void:
		screen.run = its_run
		screen.book = its_book


func _ready() -> void:
	board.picked.connect(_pick)
	board.dragged.connect(_drag)
	_turns.settled.connect(_on_settled)
	(%Undo as Button).pressed.connect(_undo)
	(%Restart as Button).pressed.connect(_restart)
	(%Hint as Button).pressed.connect(_ask_for_hint)
	(%Levels as Button).pressed.connect(go_back)
	_attacks.set_pressed_no_signal(progress.shows_attacks())
	_attacks.toggled.connect(_show_attacks)
	_result.onward.connect(_go_on)
	_result.again.connect(_restart)
	_result.back.connect(go_back)
	if book == null:
		book = PawnBook.left_open(progress)
	_begin(run if run else book.resume())


func _process(_delta: float) -> void:
	if run.panic():
		# Or the game would open on this level again, which may panic at once.
		run.put_away()
		show_panic(run.panic(), run.recording_of_panic())
	elif _is_finding_par:
		_is_finding_par = not run.find_par()
		_count_moves()
	elif _wants_hint and not _turns.is_busy():
		_give_hint(run.hint())


func _unhandled_input(event: InputEvent) -> void:
	for action: StringName in STEPS:
		if event.is_action_pressed(action) and not run.is_won():
			board.grab_focus()
			_step(run.pawn() + STEPS[action])


func go_back() -> void:
	run.put_away()
	game.open(&"pawn-levels", PawnLevels.arguments(book, run.puzzle().number))


## Whether a turn is being shown, or the par or a hint sought.
func is_busy() -> bool:
	return _turns.is_busy() or _wants_hint or _is_finding_par


func _begin(next: PawnRun) -> void:
	run = next
	var level: PawnPuzzle = run.puzzle()
	board.across = level.size
	(%Castle as Castle).across = level.size
	var number: String = level.date if level.is_daily else tr("Level %d") % level.number
	var title: String = tr("Daily puzzle") if level.is_daily else _in_words(level.name)
	(%Number as Label).text = number
	(%Number as Label).visible = title != ""
	(%Title as Label).text = title if title else number
	(%Lesson as Label).text = _in_words(level.lesson)
	(%Lesson as Label).visible = level.lesson != ""
	_is_finding_par = true
	_had_prize = progress.has_pawn_prize()
	_turns.forget()
	if run.is_won() or run.is_lost():
		# The last move is made again, to show how it ended.
		var last: Vector2i = run.pawn()
		run.undo()
		_arrange()
		_step(last)
	else:
		_arrange()


## A player's own text is shown as it was written.
func _in_words(text: String) -> String:
	return text if book.is_own() else tr(text)


func _arrange() -> void:
	(%Card as Control).show()
	_result.hide()
	board.grab_focus()
	_turns.arrange(run, PawnSkins.worn(progress))
	_after_change()


func _after_change() -> void:
	board.cursor = run.pawn()
	board.marks.clear()
	_wants_hint = false
	_say("")
	_count_moves()


func _say(words: String) -> void:
	_status.text = words
	_status.visible = words != ""


func _count_moves() -> void:
	var text: String = tr("Moves: %d") % run.moves()
	if run.has_par():
		text = tr("Moves: {moves}   Par: {par}").format({"moves": run.moves(), "par": run.par()})
	elif run.is_hopeless():
		_say(tr("This level cannot be won."))
	(%Moves as Label).text = text


func _pick(cell: Vector2i) -> void:
	_is_grabbed = cell == run.pawn()
	if run.is_lost() and not _turns.is_busy():
		_undo()
	elif not _is_grabbed:
		_step(cell)


func _drag(from: Vector2i, to: Vector2i) -> void:
	if _is_grabbed and from == run.pawn():
		_step(from + (to - from).sign())


func _step(to: Vector2i) -> void:
	var events: Array[PawnEvent] = run.step(to)
	if events:
		if run.is_won():
			award_prize()
		_after_change()
		_turns.show_turn(events)
	elif not _turns.is_busy() and not run.is_won():
		Interface.play(&"refuse")
		if not run.is_lost():
			_turns.pawn().shake_head()


func _undo() -> void:
	Interface.play(&"undo" if run.moves() > 0 else &"refuse")
	if run.undo():
		_arrange()


func _restart() -> void:
	Interface.play(&"undo")
	run.restart()
	_arrange()


func _show_attacks(is_shown: bool) -> void:
	progress.show_attacks(is_shown)
	if not _turns.is_busy():
		_mark()


func _ask_for_hint() -> void:
	_wants_hint = not run.is_won()


## `hint` is null while it is still being sought.
func _give_hint(hint: PawnHint) -> void:
	_wants_hint = hint == null
	if _wants_hint:
		_say(tr("Thinking..."))
		return
	Interface.play(&"hint")
	match hint.kind:
		PawnHint.STEP:
			_say(tr("Try the golden square."))
			board.marks.hint = hint.cell
			board.cursor = hint.cell
			board.grab_focus()
		PawnHint.UNDO:
			var words: String = tr_n(
				"No way through. Undo %d move.", "No way through. Undo %d moves.", hint.turns
			)
			_say(words % hint.turns)
		PawnHint.HOPELESS:
			_say(tr("This level cannot be won."))
		PawnHint.TOO_BIG:
			_say(tr("This level is too big for a hint."))


func _on_settled() -> void:
	_mark()
	if run.is_won():
		_celebrate()
	elif run.is_lost():
		_say(tr(TAKEN_BY[_turns.taken_by]) + " " + tr("Undo, and try another way."))


func _mark() -> void:
	var marks: BoardMarks = board.marks
	marks.clear()
	if run.is_won() or run.is_lost():
		return
	var held: Array[Vector2i] = []
	for enemy: PawnEnemy in run.enemies():
		held.append(enemy.cell)
		marks.routes.append([enemy.cell] + Array(enemy.route))
	for cell: Vector2i in run.steps():
		(marks.targets if cell in held else marks.moves).append(cell)
	if progress.shows_attacks():
		marks.attacked = run.perilous()


func _celebrate() -> void:
	_turns.pawn().cheer()
	board.celebrate(run.pawn())
	var is_prize_new: bool = progress.has_pawn_prize() and not _had_prize
	_had_prize = progress.has_pawn_prize()
	Interface.play(&"unlock" if is_prize_new else &"win")
	var lines: PackedStringArray = [(%Moves as Label).text]
	if run.has_par() and run.moves() > run.par():
		lines.append(tr("Keep to the par for another star."))
	if run.is_hinted():
		lines.append(tr("Win without a hint for another star."))
	if run.puzzle().is_daily:
		lines.append(tr("Days in a row: %d") % progress.streak())
	if is_prize_new:
		lines.append(tr("You have earned the rook hat! It is in her wardrobe."))
	(%Card as Control).hide()
	_result.present(tr("Home safe!"), lines, _next_level() != null)
	_result.award_stars(run.stars())


## Null after a daily puzzle, and after the last level.
func _next_level() -> PawnLevel:
	return null if run.puzzle().is_daily else book.after(run.puzzle().number)


func _go_on() -> void:
	run.put_away()
	game.open(&"pawn-run", PawnRunScreen.arguments(book.begin(_next_level().number), book))
