class_name FriendsPanel
extends PanelContainer
## The roster: a row for each friend, and the control that pings. It is hidden while she has none.

const ROW: PackedScene = preload("res://godot/night/hud/friend_row.tscn")

@onready var _rows: Container = %FriendRows
@onready var _hint: Label = %PingHint


## If it `is_terse`, it has only the rows.
func show_friends(friends: Array[WitchFigures], controller: Controller, is_terse: bool) -> void:
	visible = not friends.is_empty()
	if not visible:
		return
	while _rows.get_child_count() < friends.size():
		_rows.add_child(ROW.instantiate())
	for row: FriendRow in _rows.get_children():
		row.visible = row.get_index() < friends.size()
		if row.visible:
			row.show_friend(friends[row.get_index()])
	_hint.visible = not is_terse and controller.kind != Device.Kind.TOUCH
	if _hint.visible:
		# Translated.
		_hint.text = Prompts.spell_out("Ping: {ping}", controller)
