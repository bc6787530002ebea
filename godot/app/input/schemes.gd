class_name Schemes
## The actions that a player can rebind, game by game, and what each is called.
## A control does one thing within a scheme. No two are in use together, so they may share it.

## Translated.
const NIGHT: Dictionary[StringName, String] = {
	&"fly_north": "Fly up",
	&"fly_south": "Fly down",
	&"fly_west": "Fly left",
	&"fly_east": "Fly right",
	&"throw": "Throw",
	&"blink": "Blink",
	&"rise": "Rise or land",
	&"sigil": "Leash, post or gate",
	&"cycle": "Cycle the stack",
	&"spell": "Call the drop",
	&"ping": "Ping, for friends",
	&"map": "Map",
	&"pause": "Pause",
	&"photo": "Photo mode",
	&"zoom_in": "Zoom in",
	&"zoom_out": "Zoom out",
	&"skip_tutorial": "Skip the tutorial",
	&"aim_north": "Aim up",
	&"aim_south": "Aim down",
	&"aim_west": "Aim left",
	&"aim_east": "Aim right",
}
const NIGHT_ID: String = "night"
## Translated.
const NIGHT_TITLE: String = "The night"

## These two are read from the shelf's entries when they are first wanted.
static var _by_id: Dictionary[String, Dictionary] = {}
static var _controls: Dictionary[StringName, GameControl] = {}


## The title of each scheme, in English, by its id.
static func titles() -> Dictionary[String, String]:
	var found: Dictionary[String, String] = {NIGHT_ID: NIGHT_TITLE}
	for scheme: ControlScheme in Shelves.schemes():
		found[scheme.id] = scheme.title
	return found


## A scheme's actions, each with its title in English.
static func by_id(id: String) -> Dictionary:
	return _all()[id]


static func all_actions() -> Array[StringName]:
	var actions: Array[StringName] = []
	for scheme: Dictionary in _all().values():
		actions.append_array(scheme.keys())
	return actions


## The scheme that an action belongs to; empty if it is in none.
static func of(action: StringName) -> Dictionary:
	for scheme: Dictionary in _all().values():
		if action in scheme:
			return scheme
	return {}


## In English.
static func title_of(action: StringName) -> String:
	return of(action).get(action, "")


## How a game on the shelf has declared an action; null for one of the project's own input map.
static func declared(action: StringName) -> GameControl:
	_all()
	return _controls.get(action)


static func is_steered_as_a_menu(action: StringName) -> bool:
	for scheme: ControlScheme in Shelves.schemes():
		if action in by_id(scheme.id):
			return scheme.is_steered_as_a_menu
	return false


static func _all() -> Dictionary[String, Dictionary]:
	if _by_id.is_empty():
		_by_id[NIGHT_ID] = NIGHT
		for scheme: ControlScheme in Shelves.schemes():
			_by_id[scheme.id] = {}
			for control: GameControl in scheme.controls:
				_by_id[scheme.id][control.action] = control.title
				_controls[control.action] = control
	return _by_id
