class_name ControlScheme
extends Resource
## The actions of a game on the shelf that a player can rebind.

@export var id: String
@export var title: String
## The settings list the schemes in this order, after the night's.
@export var place: int
## Whether the game is steered by the menus' own actions, whose controls these then cannot have.
@export var is_steered_as_a_menu: bool
@export var controls: Array[GameControl]
