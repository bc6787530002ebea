extends CanvasLayer
## The `Notices` autoload: tells the player what has happened, over whatever screen is showing.

signal told(text: String)

const NOTICE: PackedScene = preload("res://godot/app/notices/notice.tscn")
const MOST_SHOWN: int = 2
const MOST_RETIRED: int = 2

var _waiting: Array[Notice] = []
var _reply: Notice

@onready var _shown: NoticeRoom = %Shown


func _ready() -> void:
	# Not in the scene: a first import reads autoloads before the theme's pictures are there.
	($SafeArea as Control).theme = load(Lettering.THEME)


func _process(_delta: float) -> void:
	if not _waiting.is_empty() and _shown.get_child_count() < MOST_SHOWN:
		_shown.add_child(_waiting.pop_front())


func _exit_tree() -> void:
	clear()


## Shows text that is already translated, as it stands, for long enough to read. It waits its
## turn, and stays when the screen changes.
func tell(text: String) -> void:
	offer(text, "", Callable())


## The same for what makes sense only here and now, such as the answer to a press. It shows at once,
## in place of the last reply, and goes with its screen.
func reply(text: String) -> void:
	drop_reply()
	_reply = _make(text)
	_shown.add_child(_reply)
	told.emit(text)


func drop_reply() -> void:
	if is_instance_valid(_reply) and _reply.get_parent():
		_shown.remove_child(_reply)
		_reply.queue_free()


## The same as `tell`, with a button, which calls `deed`.
func offer(text: String, button_text: String, deed: Callable) -> void:
	if text not in pending():
		var notice: Notice = _make(text)
		notice.button_text = button_text
		notice.deed = deed
		_waiting.append(notice)
		told.emit(text)


## Shows how something is going, at once and until the notice is freed.
func post(text: String) -> Notice:
	var notice: Notice = _make(text)
	notice.is_lasting = true
	_shown.add_child(notice)
	return notice


## Changes the words of one that was posted.
func reword(notice: Notice, text: String) -> void:
	var is_resized: bool = text.length() != notice.text.length()
	notice.reword(text)
	if is_resized:
		_shown.look_at_once()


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
	reply(tr("Copied: %s") % text)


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


func _make(text: String) -> Notice:
	var notice: Notice = NOTICE.instantiate()
	notice.text = text
	return notice


func _all() -> Array[Notice]:
	var notices: Array[Notice] = []
	notices.assign(_shown.get_children())
	return notices + _waiting
