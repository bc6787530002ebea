class_name ShelfSlot
extends Button
## One game's place on the shelf: its picture, and the label under it.

const LIFT: float = 4.0
const SECONDS_TO_LIFT: float = 0.12
const UNEARNED: Color = Color(0.35, 0.3, 0.45, 0.6)

var entry: ShelfEntry

@onready var _set: Ornament = %Set


func _ready() -> void:
	mouse_entered.connect(grab_focus)
	focus_entered.connect(_lift.bind(LIFT))
	focus_exited.connect(_lift.bind(0.0))
	(%Name as Label).text = entry.title


func describe(status: PackStatus, store: ShelfStore) -> void:
	if ResourceLoader.exists(entry.picture):
		_set.texture = load(entry.picture)
	(%Award as Control).visible = status.is_ready and entry.prize != ""
	if status.is_ready:
		(%Progress as Label).text = entry.progress_line(store)
		(%Prize as Label).text = entry.prize_line(store)
		(%Rosette as Control).modulate = Color.WHITE if entry.has_prize(store) else UNEARNED
	elif status.is_pending:
		(%Progress as Label).text = PackGate.words_for(status)
	else:
		(%Progress as Label).text = tr("It cannot be played")


func _lift(height: float) -> void:
	if not Settings.reduced_motion and is_inside_tree():
		create_tween().tween_property(_set, "position:y", -height, SECONDS_TO_LIFT)
