extends CanvasLayer
## The `Notices` autoload: tells the player what has happened, over whatever screen is showing.

signal told(text: String)

const NOTICE: PackedScene = preload("res://godot/app/notices/notice.tscn")
const MOST_SHOWN: int = 2
const MOST_RETIRED: int = 2
## Notices hang below every control of this group that is showing.
const ABOVE: StringName = &"above_notices"
const GAP: int = 3

var _waiting: Array[Notice] = []

@onready var _shown: Container = %Shown
@onready var _headroom: MarginContainer = %Headroom


func _ready() -> void:
	# Not in the scene: a first import reads autoloads before the theme's pictures are there.
	($SafeArea as Control).theme = load(Lettering.THEME)


func _process(_delta: float) -> void:
	if not _waiting.is_empty() and _shown.get_child_count() < MOST_SHOWN:
		_shown.add_child(_waiting.pop_front())
	if _shown.get_child_count() > 0:
		_make_headroom()


func _exit_tree() -> void:
	clear()


## Shows text that is already translated, as it stands, for long enough to read.
func tell(text: String) -> void:
	offer(text, "", Callable())


## The same with a button, which calls `deed`.
func offer(text: String, button_text: String, deed: Callable) -> void:
	if text not in pending():
		var notice: Notice = NOTICE.instantiate()
		notice.text = text
		notice.button_text = button_text
		notice.deed = deed
		_waiting.append(notice)
		told.emit(text)


## Takes away any notice that offers `deed`.
func withdraw(deed: Callable) -> void:
	for notice: Notice in _all():
		if notice.deed == deed:
			_waiting.erase(notice)
			notice.queue_free()


## Puts text on the clipboard, and shows it in case there is none.
func tell_copied(text: String) -> void:
	if DisplayServer.has_feature(DisplayServer.FEATURE_CLIPBOARD):
		DisplayServer.clipboard_set(text)
	tell(tr("Copied: %s") % text)


## Tells of a mod's keys that the game no longer has. Only the terminal has room for them all.
func tell_retired(sentences: PackedStringArray) -> void:
	if sentences.is_empty():
		return
	print("\n".join(sentences))
	var words: String = tr_n(
		"A mod sets %d key that the game no longer has.",
		"A mod sets %d keys that the game no longer has.",
		sentences.size()
	)
	tell("%s %s" % [words % sentences.size(), " ".join(sentences.slice(0, MOST_RETIRED))])


## What is showing, and then what waits its turn.
func pending() -> Array[String]:
	var texts: Array[String] = []
	for notice: Notice in _all():
		texts.append(notice.text)
	return texts


## Takes every notice away.
func clear() -> void:
	var notices: Array[Notice] = _all()
	_waiting.clear()
	for notice: Notice in notices:
		notice.free()


func _all() -> Array[Notice]:
	var notices: Array[Notice] = []
	notices.assign(_shown.get_children())
	return notices + _waiting


func _make_headroom() -> void:
	var room: float = 0.0
	for control: Control in get_tree().get_nodes_in_group(ABOVE):
		if control.is_visible_in_tree():
			room = maxf(room, control.get_global_rect().end.y + GAP - _headroom.global_position.y)
	if _headroom.get_theme_constant(&"margin_top") != int(room):
		_headroom.add_theme_constant_override(&"margin_top", int(room))
