class_name MapCard
extends Control
## The painted island, beside the poster, the stones to come, her animals and a key.

const MAP_ROW: PackedScene = preload("res://godot/night/map/map_row.tscn")
const DUET: Texture2D = preload("res://assets/baked/icons/duet.png")
const SCROLL_SPEED: float = 240.0
## The notes' width, in letters' heights, and the most of the card that they may take.
const NOTES_WIDTH: float = 14.5
const MOST_FOR_NOTES: float = 0.42
## The sheet is at most this much longer one way than the other.
const LONGEST_SHEET: float = 1.4
## Translated.
const KEY: Dictionary[Texture2D, String] = {
	MapPins.FRONT: "The next wave",
	MapPins.SIEGE: "Under siege",
	MapPins.GATE: "Gate",
	MapPins.SOUNDSYSTEM: "Soundsystem",
	MapPins.RUBBLE: "Fallen soundsystem",
	MapPins.PULSE: "The pulse",
	MapPins.POST: "Posted animal",
	MapPins.CROWN: "Headliner",
	MapPins.SLEEPER: "Sleeping legend",
	MapPins.FRIEND: "Legend on your side",
	MapPins.RELIC: "Relic",
	MapPins.HAT: "Your lost hat",
}

@onready var _safe: MarginContainer = %Safe
@onready var _card: Control = %Card
@onready var _halves: BoxContainer = %Halves
@onready var _sheet: MapSheet = %Sheet
@onready var _side: Control = %Side
@onready var _notes: ScrollContainer = %Notes


func _ready() -> void:
	(%Close as Button).pressed.connect(hide)
	_safe.pre_sort_children.connect(_fit)


func _process(delta: float) -> void:
	if visible:
		var push: float = Input.get_axis(&"ui_up", &"ui_down")
		_notes.scroll_vertical += roundi(push * SCROLL_SPEED * delta)
		if Input.is_action_just_pressed(&"ui_left"):
			_sheet.step(-1)
		elif Input.is_action_just_pressed(&"ui_right"):
			_sheet.step(1)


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
	(%Poster as Poster).show_bill(seat.figures().bill)
	for list: Node in [%Stones, %Gates, %Build, %Key]:
		for row: Node in list.get_children():
			row.free()
	var wild: Array[Stone] = places.stones.filter(func(stone: Stone) -> bool: return stone.is_wild)
	for stone: Stone in wild.slice(0, MapPins.STONES_LISTED):
		_row_in(%Stones).show_stone(stone)
	_explain_gates()
	_list_build(seat.build())
	for icon: Texture2D in KEY:
		_row_in(%Key).show_words(icon, tr(KEY[icon]))
	_notes.scroll_vertical = 0
	show()


func _explain_gates() -> void:
	var how: String = tr("Rise, steer at one and tap the paw: you land there in a moment.")
	if Device.last_used != Device.Kind.TOUCH:
		# Translated.
		how = Prompts.spell_out("Rise, steer at one and press {sigil}: you land there in a moment.")
	var what: String = tr("Post an animal at a soundsystem to make it a gate.")
	_row_in(%Gates).show_words(MapPins.GATE, what, how)


func _list_build(build: Build) -> void:
	for slot: StackSlot in build.stack + build.lent:
		_row_in(%Build).show_animal(slot)
	for duet: Buff in build.duets:
		_row_in(%Build).show_words(DUET, duet.name, duet.text)
	for gift: Buff in build.kept:
		_row_in(%Build).show_words(MapPins.CROWN, gift.name, gift.text)
	for part: Control in [%BuildRule, %BuildHeading]:
		part.visible = %Build.get_child_count() > 0


func _row_in(list: Node) -> MapRow:
	var row: MapRow = MAP_ROW.instantiate()
	list.add_child(row)
	return row


## The notes are beside the sheet, or in an upright window, under it.
func _fit() -> void:
	var room: Vector2 = SafeArea.rect_of(get_window()).size
	var notes: float = minf(NOTES_WIDTH * get_theme_default_font_size(), room.x * MOST_FOR_NOTES)
	var is_upright: bool = room.y > room.x
	var margins: int = _safe.get_theme_constant(&"margin_left")
	margins += _safe.get_theme_constant(&"margin_right")
	_halves.vertical = is_upright
	_card.custom_minimum_size.x = floorf(minf(size.x - margins, room.y * LONGEST_SHEET + notes))
	_side.custom_minimum_size.x = 0.0 if is_upright else floorf(notes)
	_sheet.custom_minimum_size.y = floorf(minf(room.x, room.y * 0.55)) if is_upright else 0.0
