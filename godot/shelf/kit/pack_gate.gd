class_name PackGate
extends Screen
## Shown in place of a game's screen until its pack is ready, or to say why it never will be.

## Those of the screen that is waited for.
var arguments: Callable

@onready var _entry: ShelfEntry = Shelves.owner_of(screen_name)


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


func _process(_delta: float) -> void:
	var status: PackStatus = game.content.pack(_entry.pack)
	if status.is_ready:
		game.cut_to(screen_name, arguments)
	else:
		(%Why as Label).text = words_for(status)


func go_back() -> void:
	game.open(&"shelf", Shelf.arguments(_entry))


func may_stand_upright() -> bool:
	return _entry.may_stand_upright
