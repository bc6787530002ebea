extends Node
## The game's end of the web page: it says when an update may be offered, and passes calls on
## `window.coven` to the door. Off the web it does nothing.

## The door's methods whose arguments and results can be written as JSON.
const DOOR_METHODS: Array[String] = [
	"until_ready",
	"frames",
	"draw",
	"hold",
	"advance",
	"restart",
	"stage",
	"rush",
	"state",
	"figures",
	"time_a_save"
]

var _page: JavaScriptObject
## The page can call it only for as long as it is kept.
var _door_callback: JavaScriptObject
var _is_between_nights: bool = false

@onready var _game: Game = get_parent()


func _ready() -> void:
	if not OS.has_feature("web"):
		queue_free()
		return
	_page = JavaScriptBridge.get_interface("covenPage")
	await _game.ready
	if _game.door:
		_door_callback = JavaScriptBridge.create_callback(_on_door_called)
		_page.call("openDoor", JSON.stringify(DOOR_METHODS), _door_callback)


func _process(_delta: float) -> void:
	var is_between: bool = not _game.is_under_way()
	if _page and is_between != _is_between_nights:
		_is_between_nights = is_between
		_page.call("setBetweenNights", is_between)


func _on_door_called(arguments: Array) -> void:
	var method: String = arguments[0]
	var method_arguments: Array = JSON.parse_string(arguments[1])
	var caller: JavaScriptObject = arguments[2]
	var result: Variant = await _game.door.callv(method, method_arguments)
	caller.call("answer", JSON.stringify(result))
