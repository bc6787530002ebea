class_name FriendRow
extends HBoxContainer
## One friend of the roster: her badge and name, and her hits or what is amiss.

@export var alarm: Color = Color(1.0, 0.5, 0.5)

@onready var _badge: TextureRect = %Badge
@onready var _name: Label = %Name
@onready var _heart: Control = %Heart
@onready var _state: Label = %State


func show_friend(friend: WitchFigures) -> void:
	var is_away: bool = friend.presence == WitchFigures.AWAY
	Badges.show_on(_badge, friend)
	_name.text = friend.name
	_name.self_modulate = Badges.ink_of(friend)
	_heart.visible = not (is_away or friend.is_knocked_out)
	_state.self_modulate = alarm if friend.hits <= 1 and not is_away else Color.WHITE
	if is_away:
		_state.text = tr("Away")
	elif friend.is_knocked_out:
		_state.text = tr("Help!") if friend.seconds_to_revive > 0.0 else tr("Out")
	else:
		_state.text = str(friend.hits)
