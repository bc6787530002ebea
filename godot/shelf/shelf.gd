class_name Shelf
extends Screen
## Her shelf of games, with how far she has got in each and what each will earn her.

const SLOT: PackedScene = preload("res://godot/shelf/shelf_slot.tscn")
## As many as the plank has room for.
const GAMES_A_PAGE: int = 3

## The game that has the focus on opening: the first, unless it is set.
var chosen: ShelfEntry

var _slots: Array[ShelfSlot] = []
var _pending: Array[ShelfSlot] = []
var _first_shown: int = 0


static func arguments(its_chosen: ShelfEntry) -> Callable:
	return func(screen: Shelf) -> void: screen.chosen = its_chosen


func _ready() -> void:
	for entry: ShelfEntry in Shelves.entries():
		_add_slot(entry)
	(%Back as Button).pressed.connect(go_back)
	(%More as Button).pressed.connect(_turn_page)
	(%More as Button).visible = _slots.size() > GAMES_A_PAGE
	_turn_to(maxi(Shelves.entries().find(chosen), 0))


func _process(_delta: float) -> void:
	for slot: ShelfSlot in _pending.duplicate():
		_pending.erase(slot)
		_describe(slot)


func _add_slot(entry: ShelfEntry) -> void:
	var slot: ShelfSlot = SLOT.instantiate()
	slot.name = entry.pack.to_pascal_case()
	slot.entry = entry
	slot.pressed.connect(_open.bind(entry))
	%Games.add_child(slot)
	_slots.append(slot)
	_describe(slot)


func _describe(slot: ShelfSlot) -> void:
	var status: PackStatus = game.downloads.pack(slot.entry.pack)
	slot.describe(status, game.shelf)
	if status.is_ready:
		slot.entry.award_prize(game.shelf, game.profile)
	elif status.is_pending or game.downloads.is_awaiting(slot.entry.pack):
		_pending.append(slot)


func _open(entry: ShelfEntry) -> void:
	var is_ready: bool = game.downloads.pack(entry.pack).is_ready
	game.open(entry.screen_to_open(game.shelf) if is_ready else entry.first_screen)


func _turn_page() -> void:
	var next: int = _first_shown + GAMES_A_PAGE
	_turn_to(next if next < _slots.size() else 0)


## Shows the page that a game is on, and gives that game the focus.
func _turn_to(index: int) -> void:
	_first_shown = index - index % GAMES_A_PAGE
	var shown: Array[ShelfSlot] = _slots.slice(_first_shown, _first_shown + GAMES_A_PAGE)
	for slot: ShelfSlot in _slots:
		slot.visible = slot in shown
	_slots[index].grab_focus()
