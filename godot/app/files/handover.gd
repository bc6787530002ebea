class_name Handover
extends CanvasLayer
## The card that shows while this copy of the game may not use the player's files: another copy has
## them, or they are half way through being replaced. It also listens for a copy that wants them.

## Another copy is taking over. Store everything, and call `Storage.stand_down`.
signal wanted
## The files are this copy's to use. Read every one afresh.
signal taken

enum State { PLAYING, ELSEWHERE, STOOD_DOWN, ASKING, SWAPPING }

const SECONDS_BETWEEN_LOOKS: float = 0.2
const SECONDS_OF_PATIENCE: float = 8.0

var _state: State = State.PLAYING
var _seconds_in_state: float = 0.0
var _seconds_unseen: float = 0.0
## Why the files' replacement cannot go on.
var _jam: String
var _page: JavaScriptObject
## The page can call it only for as long as it is kept.
var _page_callback: JavaScriptObject

@onready var _heading: Label = %Heading
@onready var _text: Label = %Text
@onready var _back_up: Button = %BackUp
@onready var _take_over: Button = %TakeOver
@onready var _quit: Button = %Quit


func _ready() -> void:
	_back_up.pressed.connect(StoredFiles.offer_backup)
	_take_over.pressed.connect(_ask)
	_quit.pressed.connect(get_window().close_requested.emit)
	_quit.visible = OS.has_feature("pc")
	if OS.has_feature("web"):
		_page = JavaScriptBridge.get_interface("covenFiles")
		_page_callback = JavaScriptBridge.create_callback(_stand_down.unbind(1))
		_page.call("whenWanted", _page_callback)


func _process(delta: float) -> void:
	_seconds_in_state += delta
	_seconds_unseen += delta
	if _seconds_unseen >= SECONDS_BETWEEN_LOOKS:
		_seconds_unseen = 0.0
		_look()


func say_open_elsewhere() -> void:
	_enter(State.ELSEWHERE)


func wait_for_swap(jam: String) -> void:
	_jam = jam
	_enter(State.SWAPPING)


func _look() -> void:
	if Storage.is_wanted_elsewhere():
		_stand_down()
	elif _has_got_the_files():
		_enter(State.PLAYING)
		StoredFiles.forget_failure()
		taken.emit()
	elif visible:
		# In a browser, it is some time before a write is known to have failed.
		_word_card()


func _has_got_the_files() -> bool:
	match _state:
		State.ASKING:
			return Storage.take_over()
		State.SWAPPING:
			_jam = Storage.finish_swap()
			return _jam.is_empty()
	return false


func _stand_down() -> void:
	wanted.emit()
	_enter(State.STOOD_DOWN)


func _ask() -> void:
	if _holds_unsaved():
		var heading: String = tr("Take over, and lose it?")
		var words: String = tr("What could not be saved is gone, unless you have backed it up.")
		if not await Question.ask(self, heading, words, tr("Take over"), tr("Not now")):
			return
	if _page:
		_page.call("comeBack")
	else:
		_enter(State.ASKING)


func _holds_unsaved() -> bool:
	# While a write is being tried again, only the last failure tells of it.
	var has_failed: bool = StoredFiles.failure != "" or Storage.durability() == Storage.FAILED
	return _state == State.STOOD_DOWN and has_failed


func _enter(state: State) -> void:
	_state = state
	_seconds_in_state = 0.0
	visible = state != State.PLAYING
	if visible:
		_word_card()
		(_take_over if _take_over.visible else _quit).grab_focus()


func _word_card() -> void:
	var is_swapping: bool = _state == State.SWAPPING
	_heading.text = (
		tr("Your files are being replaced") if is_swapping else tr("The game is open elsewhere")
	)
	_text.text = _words()
	_back_up.visible = _holds_unsaved()
	_take_over.visible = not is_swapping
	_take_over.disabled = _state == State.ASKING


func _words() -> String:
	match _state:
		State.SWAPPING:
			var words: String = tr("That has stopped half way: {cause}. It goes on once it can.")
			return words.format({"cause": _jam})
		State.STOOD_DOWN when _holds_unsaved():
			return tr("Another copy has taken over, but your latest progress could not be saved.")
		State.STOOD_DOWN:
			return tr("Another copy has taken over, and carries on from where you were.")
		State.ASKING when _seconds_in_state > SECONDS_OF_PATIENCE:
			return tr("The other copy does not answer. Close it, and this one will carry on.")
		State.ASKING:
			return tr("Waiting for the other copy to save…")
	return tr("Only one copy can keep your progress. Take over, and the other will save and stop.")
