class_name PackGate
extends Screen
## Shown in place of a game's screen until its pack is ready, or to say why it never will be.

## Those of the screen that is waited for.
var arguments: Callable

@onready var _entry: ShelfEntry = Shelves.owner_of(screen_name)
@onready var _try_again: Button = %TryAgain


## Why a game cannot be played yet, translated.
static func words_for(status: PackStatus) -> String:
	if status.is_pending:
		return TranslationServer.translate("It is on its way...")
	var words: String = TranslationServer.translate("It cannot be played: {cause}")
	return words.format({"cause": status.problem})


func _ready() -> void:
	(%Title as Label).text = _entry.title
	(%Back as Button).pressed.connect(go_back)
	(%Back as Button).grab_focus()
	_try_again.pressed.connect(game.downloads.try_again)


func _process(_delta: float) -> void:
	var status: PackStatus = game.downloads.pack(_entry.pack)
	if status.is_ready:
		game.cut_to(screen_name, arguments)
		return
	(%Why as Label).text = words_for(status)
	var is_a_download: bool = game.downloads.is_awaiting(_entry.pack)
	if is_a_download and status.is_pending:
		(%Why as Label).text += " %d%%" % game.downloads.percent_of(_entry.pack)
	_offer_to_try_again(is_a_download and not status.is_pending)


func is_downloading() -> bool:
	return game.downloads.is_awaiting(_entry.pack) and not _try_again.visible


func go_back() -> void:
	game.open(&"shelf", Shelf.arguments(_entry))


func may_stand_upright() -> bool:
	return _entry.may_stand_upright


func _offer_to_try_again(is_offered: bool) -> void:
	if _try_again.visible != is_offered:
		_try_again.visible = is_offered
		(_try_again if is_offered else %Back as Button).grab_focus()
