extends Node
## Tells the web page when an update may be offered. Off the web it does nothing.

var _page: JavaScriptObject
var _is_between_nights: bool = false

@onready var _game: Game = get_parent()


func _ready() -> void:
	if OS.has_feature("web"):
		_page = JavaScriptBridge.get_interface("covenPage")
	else:
		queue_free()


func _process(_delta: float) -> void:
	var is_between: bool = not _game.is_under_way()
	if _page and is_between != _is_between_nights:
		_is_between_nights = is_between
		_page.call("setBetweenNights", is_between)
