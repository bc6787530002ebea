class_name PawnLevels
extends BoardScreen
## Pawn Run's menu: the levels, the daily puzzle, the skins and the player's own file.

const LEVEL_BUTTON: PackedScene = preload("res://godot/shelf/pawn_run/level_button.tscn")
const SKIN_BUTTON: PackedScene = preload("res://godot/shelf/pawn_run/skin_button.tscn")
const MOST_MISTAKES_SHOWN: int = 100

## The levels on show: the game's own, unless it is set.
var book: PawnBook
## The level that has the focus on opening: the newest, unless it is set.
var chosen: int = 0

var _daily: PawnDaily

@onready var _levels: GridContainer = %Levels
@onready var _mistakes: RichTextLabel = %Mistakes


static func arguments(its_book: PawnBook, its_chosen: int) -> Callable:
	return func(screen: PawnLevels) -> void:
		screen.book = its_book
		screen.chosen = its_chosen


func _ready() -> void:
	(%Daily as Button).pressed.connect(_compose_daily)
	(%Open as Button).pressed.connect(func() -> void: open_file(await Files.ask("json")))
	(%Own as Button).pressed.connect(_list_own)
	(%Back as Button).pressed.connect(go_back)
	_list_skins()
	_list(book if book else PawnBook.shipped(progress))


func _process(_delta: float) -> void:
	var run: PawnRun = _daily.compose() if _daily else null
	if run != null:
		_daily = null
		game.open(&"pawn-run", PawnRunScreen.arguments(run))


func go_back() -> void:
	if book.is_own():
		game.open(&"pawn-levels")
	else:
		game.open(&"shelf")


func take_file(path: String) -> void:
	if path.get_extension().to_lower() == "json":
		open_file(Files.read(path))
	else:
		super(path)


## Lists the levels of a player's file, with whatever was wrong in it.
func open_file(bytes: PackedByteArray) -> void:
	if bytes.is_empty():
		return
	var read: PawnBook = PawnBook.read(bytes, progress)
	if read.refusal:
		Interface.play(&"refuse")
		Notices.reply(tr("That level file cannot be read: {cause}").format({"cause": read.refusal}))
		return
	chosen = 0
	_list(read)


func _list_own() -> void:
	chosen = 0
	_list(PawnBook.own(progress))


func _compose_daily() -> void:
	if _daily == null:
		_daily = PawnDaily.today(progress)
		(%Streak as Label).text = tr("Setting out the pieces...")


func _list(listed: PawnBook) -> void:
	book = listed
	for old: Node in _levels.get_children():
		_levels.remove_child(old)
		old.queue_free()
	var levels: Array[PawnLevel] = book.levels()
	var newest: PawnLevel = book.newest()
	(%Caption as Label).text = "" if levels else tr("None of these levels can be played.")
	(%Own as Button).visible = progress.has_own_levels() and not book.is_own()
	(%Open as Button).grab_focus()
	for level: PawnLevel in levels:
		var button: LevelButton = LEVEL_BUTTON.instantiate()
		_levels.add_child(button)
		button.describe(level, level.number == newest.number)
		button.pressed.connect(_play.bind(button.number))
		for pointed_at: Signal in [button.focus_entered, button.mouse_entered]:
			pointed_at.connect(_name.bind(level))
		if button.number == (chosen if chosen else newest.number):
			button.grab_focus()
	_sum_up(levels)
	_list_mistakes()


func _sum_up(levels: Array[PawnLevel]) -> void:
	var counts: Dictionary = {"cleared": book.cleared(), "all": levels.size()}
	(%Title as Label).text = tr("Your levels") if book.is_own() else tr("Pawn Run")
	(%Cleared as Label).text = tr("{cleared} of {all} cleared").format(counts)
	var streak: String = tr("Days in a row: %d") % progress.streak()
	var today: String = (
		tr("Solved today.") if progress.has_solved_today() else tr("Not solved today.")
	)
	(%Streak as Label).text = today + ("\n" + streak if progress.streak() > 0 else "")


func _list_mistakes() -> void:
	var shown: PackedStringArray = book.mistakes.slice(0, MOST_MISTAKES_SHOWN)
	if book.mistakes.size() > shown.size():
		shown.append(tr("And %d more.") % (book.mistakes.size() - shown.size()))
	_mistakes.text = "\n".join(shown)
	(%MistakeWell as Control).visible = not shown.is_empty()


func _name(level: PawnLevel) -> void:
	var title: String = level.name if book.is_own() else tr(level.name)
	if not level.is_open:
		title = tr("Locked")
	(%Caption as Label).text = title if title else tr("Level %d") % level.number


func _play(number: int) -> void:
	game.open(&"pawn-run", PawnRunScreen.arguments(book.begin(number), book))


func _list_skins() -> void:
	var group: ButtonGroup = ButtonGroup.new()
	for skin: String in PawnSkins.NAMES:
		var button: Button = SKIN_BUTTON.instantiate()
		%Skins.add_child(button)
		button.name = skin.to_pascal_case()
		button.button_group = group
		button.button_pressed = skin == PawnSkins.worn(progress)
		button.pressed.connect(_wear.bind(skin))
		(button.get_node("Picture") as Ornament).texture = ShelfArt.picture(
			PawnSkins.picture_of(skin)
		)
	(%SkinName as Label).text = PawnSkins.NAMES[PawnSkins.worn(progress)]


func _wear(skin: String) -> void:
	progress.pick_skin(skin)
	(%SkinName as Label).text = PawnSkins.NAMES[skin]
	Interface.play(&"pick_up")
