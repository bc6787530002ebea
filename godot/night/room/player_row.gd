class_name PlayerRow
extends HBoxContainer
## One of a room's players, on the invitation card.

signal removal_wanted(player: RoomPlayer)

var _player: RoomPlayer

@onready var _remove: Button = %Remove


func _ready() -> void:
	_remove.pressed.connect(func() -> void: removal_wanted.emit(_player))


## With no player, it is hidden.
func show_player(player: RoomPlayer, may_remove: bool) -> void:
	_player = player
	visible = player != null
	if player == null:
		return
	var notes: PackedStringArray = []
	if player.is_own:
		notes.append(tr("you"))
	if player.is_leader:
		notes.append(tr("leader"))
	if not player.is_here:
		notes.append(tr("away"))
	(%Name as Label).text = player.name
	(%Note as Label).text = ", ".join(notes)
	_remove.visible = may_remove and not player.is_own
