extends CanvasLayer
## The `Notices` autoload: tells the player what has happened, over whatever screen is showing.
## It also gives the stored files their share of each frame, and tells of their troubles.

signal told(text: String)

const NOTICE: PackedScene = preload("res://godot/notices/notice.tscn")
const MOST_SHOWN: int = 2
## Notices hang below every control of this group that is showing.
const ABOVE: StringName = &"above_notices"
const GAP: int = 3

var _waiting: Array[String] = []

@onready var _shown: Container = %Shown
@onready var _headroom: MarginContainer = %Headroom


func _ready() -> void:
	# Not in the scene: a first import reads autoloads before the theme's pictures are there.
	($SafeArea as Control).theme = load(Lettering.THEME)
	if not OS.is_userfs_persistent():
		tell(tr("This browser is not keeping the game's files. All is lost when the page closes."))


func _process(_delta: float) -> void:
	Storage.work()
	for trouble: Dictionary in Storage.take_troubles():
		trouble["kind"] = tr(trouble["kind"])
		tell(_wording(trouble["what"]).format(trouble))
	if not _waiting.is_empty() and _shown.get_child_count() < MOST_SHOWN:
		var notice: Notice = NOTICE.instantiate()
		notice.text = _waiting.pop_front()
		_shown.add_child(notice)
	if _shown.get_child_count() > 0:
		_make_headroom()


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_EXIT_TREE:
			Storage.finish()
		NOTIFICATION_WM_WINDOW_FOCUS_OUT, NOTIFICATION_APPLICATION_PAUSED:
			save_before_sleep()


## A browser or a phone may give a game that has lost focus no more time.
func save_before_sleep() -> void:
	if not OS.has_feature("pc"):
		Storage.finish()


## Shows text that is already translated, as it stands, for long enough to read.
func tell(text: String) -> void:
	if text not in pending():
		_waiting.append(text)
		told.emit(text)


## Puts text on the clipboard, and shows it in case there is none.
func tell_copied(text: String) -> void:
	if DisplayServer.has_feature(DisplayServer.FEATURE_CLIPBOARD):
		DisplayServer.clipboard_set(text)
	tell(tr("Copied: %s") % text)


## What is showing, and then what waits its turn.
func pending() -> Array[String]:
	var texts: Array[String] = []
	for notice: Notice in _shown.get_children():
		texts.append(notice.text)
	return texts + _waiting


## Takes every notice away.
func clear() -> void:
	_waiting.clear()
	for notice: Notice in _shown.get_children():
		notice.free()


func _make_headroom() -> void:
	var room: float = 0.0
	for control: Control in get_tree().get_nodes_in_group(ABOVE):
		if control.is_visible_in_tree():
			room = maxf(room, control.get_global_rect().end.y + GAP - _headroom.global_position.y)
	if _headroom.get_theme_constant(&"margin_top") != int(room):
		_headroom.add_theme_constant_override(&"margin_top", int(room))


func _wording(what: String) -> String:
	match what:
		"damaged":
			return tr("Your {kind} is damaged ({cause}). It is kept as {file}.")
		"went_back":
			return tr("Your {kind} has gone back to the copy before.")
		"newer":
			return tr("Your {kind} is from a newer Coven Rush. It is left alone until you update.")
		"unreadable":
			return tr("Your {kind} cannot be read ({cause}). {file} is left alone.")
		_:
			return tr("Your {kind} cannot be saved ({cause}). The last one saved is safe.")
