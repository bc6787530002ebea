class_name Schemes
## The actions that a player can rebind, game by game, and what each is called.
## A control does one thing within a scheme. No two are in use together, so they may share it.

const NIGHT: Dictionary[StringName, String] = {
	&"fly_north": "Fly up",
	&"fly_south": "Fly down",
	&"fly_west": "Fly left",
	&"fly_east": "Fly right",
	&"throw": "Throw",
	&"blink": "Blink",
	&"rise": "Rise or land",
	&"sigil": "Leash or post",
	&"cycle": "Cycle the stack",
	&"spell": "Spell",
	&"map": "Map",
	&"pause": "Pause",
	&"zoom_in": "Zoom in",
	&"zoom_out": "Zoom out",
	&"skip_tutorial": "Skip the tutorial",
	&"aim_north": "Aim up",
	&"aim_south": "Aim down",
	&"aim_west": "Aim left",
	&"aim_east": "Aim right",
}
const CAUSEWAY: Dictionary[StringName, String] = {
	&"causeway_up": "Step up",
	&"causeway_down": "Step down",
	&"causeway_left": "Step left",
	&"causeway_right": "Step right",
	&"causeway_wait": "Wait",
	&"causeway_ability": "Use the ability",
	&"causeway_next_spell": "Next spell",
	&"causeway_nudge_left": "Nudge the stone left",
	&"causeway_nudge_right": "Nudge the stone right",
	&"causeway_rotate": "Turn the stone",
	&"causeway_soft_drop": "Lower the stone",
	&"causeway_hard_drop": "Drop the stone",
	&"causeway_hold": "Hold the stone",
	&"causeway_sheet": "Character sheet",
	&"causeway_inspect": "Inspect",
	&"causeway_skip": "Skip the tutorial",
	&"causeway_pause": "Pause",
	&"causeway_mute": "Mute",
}
const BOARDS: Dictionary[StringName, String] = {
	&"board_undo": "Undo",
	&"board_restart": "Restart",
	&"board_hint": "Hint",
	&"board_attacks": "Show attacks",
	&"pawn_up_left": "Pawn up and left",
	&"pawn_up": "Pawn up",
	&"pawn_up_right": "Pawn up and right",
	&"pawn_down_left": "Pawn down and left",
	&"pawn_down": "Pawn down",
	&"pawn_down_right": "Pawn down and right",
}
const BY_ID: Dictionary[String, Dictionary] = {
	"night": NIGHT, "causeway": CAUSEWAY, "boards": BOARDS
}
const TITLES: Dictionary[String, String] = {
	"night": "The night", "causeway": "Causeway", "boards": "Board games"
}


static func all_actions() -> Array[StringName]:
	var actions: Array[StringName] = []
	for scheme: Dictionary in BY_ID.values():
		actions.append_array(scheme.keys())
	return actions


## The scheme that an action belongs to; empty if it is in none.
static func of(action: StringName) -> Dictionary:
	for scheme: Dictionary in BY_ID.values():
		if action in scheme:
			return scheme
	return {}


## In English.
static func title_of(action: StringName) -> String:
	return of(action).get(action, "")


## The title of each scheme, in English, by its id.
static func titles() -> Dictionary[String, String]:
	return TITLES


## A scheme's actions, each with its title in English.
static func by_id(id: String) -> Dictionary:
	return BY_ID[id]
