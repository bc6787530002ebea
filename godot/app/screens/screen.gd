class_name Screen
extends Control
## What fills the window: the bedroom, a night, the settings. Each is a row of `Screens.TABLE`.

## All are set before the screen enters the tree.
var game: Game
var screen_name: StringName
## The name of the screen before it, if any.
var came_from: StringName


## What `ui_cancel` does, unless the screen has marked the event as handled.
func go_back() -> void:
	game.back()


## What a phone's own Back does.
func answer_back_button() -> void:
	Actions.tap(&"ui_cancel")


## What it does with a file that is dropped on the window.
func take_file(_path: String) -> void:
	Notices.reply(tr("Drop a recording on the bedroom, or a level file on Pawn Run's menu."))


## Called before the screen is taken away, as when the game quits or another copy takes over:
## store what must be kept.
func leave() -> void:
	pass


## Whether closing the game now would interrupt play.
func is_under_way() -> bool:
	return false


## Whether it has a layout for a phone that is held upright.
func may_stand_upright() -> bool:
	return true
