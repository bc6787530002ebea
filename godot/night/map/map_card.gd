class_name MapCard
extends Control
## The painted island, beside the poster, the stones to come, her animals and a key.

signal leaving_wanted

const MAP_ROW: PackedScene = preload("res://godot/night/map/map_row.tscn")
const DUET: Texture2D = preload("res://assets/baked/icons/duet.png")
const SCROLL_SPEED: float = 240.0
const STEPS: Dictionary[StringName, int] = {&"ui_left": -1, &"ui_right": 1}
const SCROLLING: Array[StringName] = [&"ui_left", &"ui_right", &"ui_up", &"ui_down"]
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

var controller: Controller = Controller.new()
## Whether it offers her the way out of the night, as it does a guest on the couch.
var may_leave: bool = false

var _seat: Seat
## A stick reports every movement, and only the first is a step.
var _pushed: Dictionary[StringName, bool] = {}
## Whether she has asked once to leave.
var _is_leaving: bool = false

@onready var _safe: MarginContainer = %Safe
@onready var _card: Control = %Card
@onready var _halves: BoxContainer = %Halves
@onready var _sheet: MapSheet = %Sheet
@onready var _side: Control = %Side
@onready var _notes: ScrollContainer = %Notes
@onready var _ping: Button = %Ping
@onready var _leave: Button = %Leave


func _ready() -> void:
	(%Close as Button).pressed.connect(hide)
	_ping.pressed.connect(_ping_the_mark)
	_leave.pressed.connect(_ask_to_leave)
	_safe.pre_sort_children.connect(_fit)


func _process(delta: float) -> void:
	if visible:
		var push: float = controller.vector(SCROLLING, Sticks.AS_MAPPED).y
		_notes.scroll_vertical += roundi(push * SCROLL_SPEED * delta)


func _input(event: InputEvent) -> void:
	for action: StringName in STEPS:
		if event.is_action(action):
			var is_pushed: bool = event.is_action_pressed(action, true)
			if visible and is_pushed and not _pushed.get(action, false):
				_sheet.step(STEPS[action])
			_pushed[action] = is_pushed


func _gui_input(event: InputEvent) -> void:
	var click: InputEventMouseButton = event as InputEventMouseButton
	if click and click.pressed and click.button_index == MOUSE_BUTTON_LEFT:
		hide()


func _unhandled_input(event: InputEvent) -> void:
	if not visible:
		return
	if event.is_action_pressed(&"ui_cancel") and not event.is_action(&"map"):
		hide()
	elif _ping.visible and event.is_action_pressed(&"ping"):
		_ping_the_mark()
	elif may_leave and event.is_action_pressed(&"rise"):
		_ask_to_leave()
	else:
		return
	accept_event()


func open(seat: Seat) -> void:
	var places: MapPlaces = seat.map_places()
	_seat = seat
	_is_leaving = false
	_name_buttons()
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


## Keeps up with a night that goes on while it shows.
func follow(seconds: float, pings: Array[Ping]) -> void:
	_sheet.follow(seconds, pings)
	_name_buttons()


func _name_buttons() -> void:
	_ping.visible = _seat.has_company()
	_leave.visible = may_leave
	if _ping.visible:
		_ping.text = Prompts.with_control(tr("Ping"), &"ping", controller)
	if may_leave:
		var words: String = tr("Really leave?") if _is_leaving else tr("Leave the night")
		_leave.text = Prompts.with_control(words, &"rise", controller)


func _ping_the_mark() -> void:
	_seat.ping(_sheet.pointed.place)


func _ask_to_leave() -> void:
	if _is_leaving:
		leaving_wanted.emit()
	_is_leaving = true


func _explain_gates() -> void:
	var how: String = tr("Rise, steer at one and tap the paw: you land there in a moment.")
	if controller.kind != Device.Kind.TOUCH:
		# Translated.
		how = Prompts.spell_out(
			"Rise, steer at one and press {sigil}: you land there in a moment.", controller
		)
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
	var room: Vector2 = SafeArea.rect_of(get_window()).size.min(get_viewport_rect().size)
	var notes: float = minf(NOTES_WIDTH * get_theme_default_font_size(), room.x * MOST_FOR_NOTES)
	var is_upright: bool = room.y > room.x
	var margins: int = _safe.get_theme_constant(&"margin_left")
	margins += _safe.get_theme_constant(&"margin_right")
	_halves.vertical = is_upright
	_card.custom_minimum_size.x = floorf(minf(size.x - margins, room.y * LONGEST_SHEET + notes))
	_side.custom_minimum_size.x = 0.0 if is_upright else floorf(notes)
	_sheet.custom_minimum_size.y = floorf(minf(room.x, room.y * 0.55)) if is_upright else 0.0
