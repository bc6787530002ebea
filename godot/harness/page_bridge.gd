extends Node
## In a browser, passes calls on `window.coven` to the harness.

## Those whose arguments and results can be written as JSON.
const METHODS: Array[String] = [
	"until_ready",
	"frames",
	"draw",
	"hold",
	"advance",
	"restart",
	"stage",
	"seat_bots",
	"rush",
	"state",
	"figures",
	"time_a_save",
	"time_the_finale"
]

## The page can call it only for as long as it is kept.
var _callback: JavaScriptObject


func _ready() -> void:
	if OS.has_feature("web"):
		_callback = JavaScriptBridge.create_callback(_on_called)
		var page: JavaScriptObject = JavaScriptBridge.get_interface("covenPage")
		page.call("openHarness", JSON.stringify(METHODS), _callback)


func _on_called(arguments: Array) -> void:
	var method: String = arguments[0]
	var method_arguments: Array = JSON.parse_string(arguments[1])
	var caller: JavaScriptObject = arguments[2]
	var result: Variant = await get_parent().callv(method, method_arguments)
	caller.call("answer", JSON.stringify(result))
