class_name Handover
extends CanvasLayer
## Only one copy of the game writes the player's files. This listens for another that wants to, and
## while another does, says so and offers to take over.

## Another copy is taking over. Store everything, and call `Storage.stand_down`.
signal wanted
## This copy has taken over. Read every file afresh.
signal taken

const SECONDS_BETWEEN_LOOKS: float = 0.2
const SECONDS_OF_PATIENCE: float = 8.0

var _seconds_unseen: float = 0.0
## How long it has been asking to take over; negative if it is not.
var _seconds_asking: float = -1.0
var _page: JavaScriptObject
## The page can call it only for as long as it is kept.
var _page_callback: JavaScriptObject

@onready var _text: Label = %Text
@onready var _take_over: Button = %TakeOver


func _ready() -> void:
	_take_over.pressed.connect(_ask)
	var quit: Button = %Quit
	quit.pressed.connect(get_window().close_requested.emit)
	quit.visible = OS.has_feature("pc")
	if OS.has_feature("web"):
		_page = JavaScriptBridge.get_interface("covenFiles")
		_page_callback = JavaScriptBridge.create_callback(_stand_down.unbind(1))
		_page.call("whenWanted", _page_callback)


func _process(delta: float) -> void:
	_seconds_unseen += delta
	if _seconds_unseen < SECONDS_BETWEEN_LOOKS:
		return
	if _seconds_asking >= 0.0:
		_seconds_asking += _seconds_unseen
		_keep_asking()
	elif Storage.is_wanted_elsewhere():
		_stand_down()
	_seconds_unseen = 0.0


func say_open_elsewhere() -> void:
	_offer(tr("Only one copy can keep your progress. Take over, and the other will save and stop."))


func _stand_down() -> void:
	wanted.emit()
	_offer(tr("Another copy has taken over, and carries on from where you were."))


func _offer(words: String) -> void:
	_text.text = words
	_take_over.disabled = false
	show()
	_take_over.grab_focus()


func _ask() -> void:
	if _page:
		_page.call("comeBack")
		return
	_text.text = tr("Waiting for the other copy to save…")
	_take_over.disabled = true
	_seconds_asking = 0.0


func _keep_asking() -> void:
	if Storage.take_over():
		_seconds_asking = -1.0
		hide()
		taken.emit()
	elif _seconds_asking > SECONDS_OF_PATIENCE:
		_text.text = tr("The other copy does not answer. Close it, and this one will carry on.")
