class_name SettingsScreen
extends Screen
## Pages of rows, each of which sets `Settings` at once.

## Translated.
const SLOT_NOTE: String = "Choose a slot to change it. Delete, right click or pad {x} clears it."
const EXCLUSIVE: int = 2
const CARD: Vector2 = Vector2(492.0, 338.0)
const UPRIGHT_CARD: Vector2 = Vector2(372.0, 560.0)
## The tabs' styles, and the room beside a tab's name where the card is upright.
const TAB_STYLES: Array[StringName] = [&"tab_selected", &"tab_unselected", &"tab_hovered"]
const NARROW_TAB_MARGIN: float = 3.0

var _binding_note: String

@onready var pages: TabContainer = %Pages
@onready var _note: Label = %Note
@onready var _reset: Button = %Reset
@onready var _files: FilesPage = %FilesPage
@onready var _binding_pages: Array[BindingPage] = [%Pages/Keys/Rows, %Pages/Pad/Rows]


func _ready() -> void:
	(%Back as Button).pressed.connect(go_back)
	(%Tutorial as DeedRow).pressed.connect(_replay_tutorial)
	_reset.pressed.connect(_reset_page)
	pages.tab_changed.connect(_on_page_changed.unbind(1))
	get_viewport().gui_focus_changed.connect(_explain)
	for page: BindingPage in _binding_pages:
		page.told.connect(_note.set_text)
		page.scheme_picked.connect(_show_scheme)
	_files.begin(game)
	_show_her_details(game.covens.friends)
	var entry: ShelfEntry = Shelves.owner_of(came_from)
	_show_scheme(entry.controls.id if entry and entry.controls else Schemes.NIGHT_ID)
	resized.connect(_fit)
	_fit()
	var window_mode: ChoiceRow = %WindowMode
	window_mode.visible = not OS.has_feature("mobile")
	(window_mode.control as OptionButton).set_item_disabled(EXCLUSIVE, OS.has_feature("web"))
	(%Vsync as Control).visible = FramePace.has_a_choice_of_vsync()
	(%Rumble as Control).visible = Rumble.is_possible()
	Settings.prompts_changed.connect(_name_the_clearing_button)
	_name_the_clearing_button()
	pages.get_tab_bar().grab_focus()


func _unhandled_input(event: InputEvent) -> void:
	var turn: int = (
		int(event.is_action_pressed(&"next_page")) - int(event.is_action_pressed(&"previous_page"))
	)
	if turn != 0:
		pages.current_tab = posmod(pages.current_tab + turn, pages.get_tab_count())
		pages.get_tab_bar().grab_focus()


func leave() -> void:
	for row: TextRow in [%HerName, %Relay]:
		row.enter()
	_files.leave()


func may_stand_upright() -> bool:
	var entry: ShelfEntry = Shelves.owner_of(came_from)
	return entry == null or entry.may_stand_upright


func _fit() -> void:
	var is_upright: bool = size.y > size.x
	var room: Vector2 = size - Vector2.ONE * 2.0 * ($Safe as SafeArea).margin
	(%Card as Control).custom_minimum_size = room.min(UPRIGHT_CARD if is_upright else CARD)
	for style: StringName in TAB_STYLES:
		pages.remove_theme_stylebox_override(style)
		if is_upright:
			var narrow: StyleBox = pages.get_theme_stylebox(style).duplicate()
			narrow.content_margin_left = NARROW_TAB_MARGIN
			narrow.content_margin_right = NARROW_TAB_MARGIN
			pages.add_theme_stylebox_override(style, narrow)


func _show_her_details(friends: Friends) -> void:
	var her_name: TextRow = %HerName
	her_name.field.max_length = Friends.LONGEST_NAME
	her_name.field.text = friends.her_name()
	her_name.entered.connect(friends.rename)
	(%Relay as TextRow).field.text = friends.relay()
	(%Relay as TextRow).entered.connect(_name_relay)


func _name_relay(typed: String) -> void:
	var problem: String = game.covens.friends.name_relay(typed)
	if problem:
		Notices.reply(problem)


func _rows() -> Control:
	return pages.get_current_tab_control().get_child(0)


func _show_scheme(id: String) -> void:
	for page: BindingPage in _binding_pages:
		page.show_scheme(id)


func _on_page_changed() -> void:
	_reset.disabled = _rows() == _files or _rows().get_child(0) is Label
	_explain(pages)


func _explain(focused: Control) -> void:
	var row: SettingRow = focused.owner as SettingRow
	if row:
		_note.text = row.note
	else:
		_note.text = _binding_note if _rows() is BindingPage else ""


func _name_the_clearing_button() -> void:
	var was_showing: bool = _binding_note and _note.text == _binding_note
	var button: InputEvent = Bindings.controls(&"clear_slot", true)[0]
	_binding_note = tr(SLOT_NOTE).format({"x": Prompts.name_of_control(button)})
	if was_showing:
		_note.text = _binding_note


func _reset_page() -> void:
	_rows().propagate_call(&"reset")
	# Translated.
	_note.text = "This page is back to how it began."


func _replay_tutorial() -> void:
	Tutorial.replay(game)
	# Translated.
	_note.text = "The tutorial will begin when you are back in the night."
