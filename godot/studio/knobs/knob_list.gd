@tool
class_name KnobList
extends VBoxContainer
## A searchable list of knobs, each with the control that its schema calls for.

const ROW: PackedScene = preload("res://godot/studio/knobs/knob_row.tscn")
## Rows are added this many at a time, as the list is scrolled.
const PAGE: int = 30

## The files or keys to list, such as `witch.blink`; with none, every knob.
@export var scopes: PackedStringArray:
	set(wanted):
		if wanted != scopes:
			scopes = wanted
			_start_again()

var _revision: int = Workshop.NO_REVISION
var _limit: int = PAGE
## The changes that wait for a slider to slow down, by row.
var _waiting: Dictionary[KnobRow, String] = {}

@onready var search: LineEdit = %Search
@onready var _workshop: Workshop = Workshop.shared()
@onready var _unset: CheckBox = %Unset
@onready var _scroll: ScrollContainer = %Scroll
@onready var _rows: Container = %Rows
@onready var _nothing: Label = %Nothing
@onready var _pause: Timer = %Pause


func _ready() -> void:
	search.text_changed.connect(_start_again.unbind(1))
	_unset.toggled.connect(_start_again.unbind(1))
	_pause.timeout.connect(_apply_waiting)
	_scroll.get_v_scroll_bar().value_changed.connect(_on_scrolled.unbind(1))


func _process(_delta: float) -> void:
	if is_visible_in_tree() and _revision != _workshop.revision():
		_fill()


func rows() -> Array[KnobRow]:
	var shown: Array[KnobRow] = []
	shown.assign(_rows.get_children())
	return shown


func _start_again() -> void:
	_limit = PAGE
	if is_node_ready():
		_apply_waiting()
		_scroll.scroll_vertical = 0
	_revision = Workshop.NO_REVISION


func _fill() -> void:
	_revision = _workshop.revision()
	var knobs: Array[Knob] = _workshop.draft.find(
		scopes, search.text, _unset.button_pressed, _limit
	)
	_nothing.visible = knobs.is_empty()
	while _rows.get_child_count() > knobs.size():
		_rows.get_child(-1).free()
	while _rows.get_child_count() < knobs.size():
		_add_row()
	var changes: PackedStringArray = _workshop.draft.changes()
	for index: int in knobs.size():
		var row: KnobRow = _rows.get_child(index)
		row.show_knob(knobs[index], _short_name(knobs[index].path))
		row.is_changed = knobs[index].path in changes


func _add_row() -> void:
	var row: KnobRow = ROW.instantiate()
	row.edited.connect(_on_edited.bind(row))
	row.taken_back.connect(func() -> void: _workshop.take_back(row.knob.path))
	_rows.add_child(row)


func _short_name(path: String) -> String:
	return path.trim_prefix(scopes[0] + ".") if scopes else path


func _on_edited(json: String, row: KnobRow) -> void:
	_waiting[row] = json
	if _pause.is_stopped():
		_pause.start()


func _apply_waiting() -> void:
	for row: KnobRow in _waiting:
		if _workshop.change(row.knob.path, _waiting[row]):
			row.is_changed = true
			# Its own row shows the change, and a slider must not move under the hand.
			if row.knob.kind != "json":
				_revision = _workshop.content.revision
		else:
			_revision = Workshop.NO_REVISION
	_waiting.clear()


func _on_scrolled() -> void:
	var bar: VScrollBar = _scroll.get_v_scroll_bar()
	if bar.value + 2.0 * bar.page >= bar.max_value and _rows.get_child_count() == _limit:
		_limit += PAGE
		_revision = Workshop.NO_REVISION
