class_name MapCard
extends Control
## The island from above, beside the poster, the stones to come, her gifts and a key.

const STONE_ROW: PackedScene = preload("res://godot/night/map/stone_row.tscn")
const STONES_LISTED: int = 3
const SCROLL_SPEED: float = 240.0

@onready var _sheet: MapSheet = %Sheet
@onready var _notes: ScrollContainer = %Notes
@onready var _stones: Container = %Stones
@onready var _gifts: Label = %Gifts


func _ready() -> void:
	(%Close as Button).pressed.connect(hide)


func _process(delta: float) -> void:
	if visible:
		var push: float = Input.get_axis(&"ui_up", &"ui_down")
		_notes.scroll_vertical += roundi(push * SCROLL_SPEED * delta)


func _gui_input(event: InputEvent) -> void:
	var click: InputEventMouseButton = event as InputEventMouseButton
	if click and click.pressed and click.button_index == MOUSE_BUTTON_LEFT:
		hide()


func _unhandled_input(event: InputEvent) -> void:
	if visible and event.is_action_pressed(&"ui_cancel") and not event.is_action(&"map"):
		hide()
		accept_event()


func open(seat: Seat) -> void:
	var places: MapPlaces = seat.map_places()
	_sheet.chart(seat, places)
	_list_stones(places.stones)
	(%Poster as Poster).show_bill(seat.figures().bill)
	var lines: Array = _gifts_of(seat.build()).map(Words.explained)
	_gifts.text = "\n".join(lines)
	for part: Control in [%GiftsRule, %GiftsHeading, _gifts]:
		part.visible = not lines.is_empty()
	show()


func _gifts_of(build: Build) -> Array[Buff]:
	var gifts: Array[Buff] = []
	for slot: StackSlot in build.stack + build.lent:
		if slot.gift:
			gifts.append(slot.gift)
	return gifts + build.duets + build.kept


func _list_stones(stones: Array[Stone]) -> void:
	for row: Node in _stones.get_children():
		row.free()
	for index: int in stones.size():
		if stones[index].is_wild and _stones.get_child_count() < STONES_LISTED:
			var row: StoneRow = STONE_ROW.instantiate()
			_stones.add_child(row)
			row.show_stone(index + 1, stones[index])
