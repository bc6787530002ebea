class_name FidchellSetup
extends ColorRect
## Asks who is to play a new game of fidchell.

signal begun(two_players: bool, as_king: bool, strength: int)
signal cancelled

@onready var _friend: Button = %Friend
@onready var _king: Button = %King
@onready var _strengths: Array[Button] = [%Easy, %Fair, %Hard]


func _ready() -> void:
	(%Begin as Button).pressed.connect(_begin)
	(%Cancel as Button).pressed.connect(cancelled.emit)
	_friend.toggled.connect(_show_opponent)


## Opens on the choices of the last game.
func offer(state: FidchellState) -> void:
	(_friend if state.two_players else %Computer as Button).button_pressed = true
	(_king if state.side == FidchellState.SIDE_KING else %Raiders as Button).button_pressed = true
	_strengths[state.strength].button_pressed = true
	show()
	(%Begin as Button).grab_focus()


## The computer's choices keep their place, so that nothing moves under her thumb.
func _show_opponent(is_a_friend: bool) -> void:
	for choice: Button in %Computing.find_children("*", "Button"):
		choice.disabled = is_a_friend


func _begin() -> void:
	var strength: int = _strengths.find(_strengths[0].button_group.get_pressed_button())
	begun.emit(_friend.button_pressed, _king.button_pressed, strength)
