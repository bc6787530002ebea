class_name Creator
extends Screen
## Her wardrobe. Each page changes the profile's outfit, and the mirror shows it at once.

## The mirror's poses in turn, each with its frames a second.
const POSES: Dictionary[String, float] = {
	"hover": 5.0, "flat_out": 10.0, "dance": 4.0, "stand": 2.0, "dj": 4.0, "throw": 5.0
}
const MOST_ZOOM: int = 4
## The share of the mirror's height at which she stands.
const GROUND: float = 0.88

var _illustrator: Illustrator
var _pose: int = 0
var _is_away: bool = false
var _is_stale: bool = true
var _history: OutfitHistory
var _is_dragging: bool = false

@onready var _room: Room = %Room
@onready var _mirror: Control = %Mirror
@onready var _witch: Figure = %Witch
@onready var _tabs: TabContainer = %Tabs
@onready var _about: Label = %About
@onready var _undo: Button = %Undo
@onready var _redo: Button = %Redo


func _ready() -> void:
	_illustrator = Illustrator.of(game.content)
	_history = OutfitHistory.new(game.profile)
	_room.furnish(game)
	for section: WardrobeSection in get_tree().get_nodes_in_group(&"wardrobe_sections"):
		section.begin(game.profile, _illustrator)
		section.changed.connect(_note_change)
		section.pointed.connect(_about.set_text)
	for slider: Slider in find_children("*", "Slider", true, false):
		slider.drag_started.connect(_begin_drag)
	_note_change()
	_tabs.tab_changed.connect(_about.set_text.bind("").unbind(1))
	# A browser tab can close without a word, even in mid-drag.
	(%Saver as Timer).timeout.connect(game.profile.keep)
	_mirror.resized.connect(_frame_her)
	_tabs.get_tab_bar().grab_focus()


## Dragging a slider changes her many times a frame, so she is drawn here.
func _process(_delta: float) -> void:
	# A slider does not always say that its drag has ended.
	if _is_dragging and not Input.is_mouse_button_pressed(MOUSE_BUTTON_LEFT):
		_is_dragging = false
		_note_change()
	if _is_stale:
		_is_stale = false
		var pose_name: String = POSES.keys()[_pose]
		_witch.frames = _illustrator.witch(game.profile, pose_name, _is_away)
		_witch.frames_per_second = POSES[pose_name]
		_frame_her()


func _shortcut_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_undo", true, true):
		_on_undo_pressed()
	elif event.is_action_pressed(&"ui_redo", true, true):
		_on_redo_pressed()


func leave() -> void:
	game.profile.keep()


func _frame_her() -> void:
	var bounds: Rect2 = _witch.bounds()
	if not bounds.has_area():
		return
	var fits: float = minf(
		_mirror.size.x / bounds.size.x, _mirror.size.y * GROUND / -bounds.position.y
	)
	var zoom: int = clampi(floori(fits), 1, MOST_ZOOM)
	_witch.scale = Vector2.ONE * zoom
	var middle: float = _mirror.size.x / 2.0 - bounds.get_center().x * zoom
	_witch.position = Vector2(middle, _mirror.size.y * GROUND).round()


## A whole drag is one change.
func _begin_drag() -> void:
	_history.note()
	_is_dragging = true


func _note_change() -> void:
	_is_stale = true
	if not _is_dragging:
		_history.note()
		game.profile.keep()
	_undo.disabled = not _history.can_undo()
	_redo.disabled = not _history.can_redo()


func show_outfit() -> void:
	_note_change()
	get_tree().call_group(&"wardrobe_sections", &"refresh")


func _on_pose_pressed() -> void:
	_pose = (_pose + 1) % POSES.size()
	_is_stale = true


func _on_turn_pressed() -> void:
	_is_away = not _is_away
	_is_stale = true


func _on_dice_pressed() -> void:
	Interface.play(&"dice")
	game.profile.roll_outfit(randi())
	show_outfit()


func _on_usual_pressed() -> void:
	game.profile.restore_outfit("")
	show_outfit()


func _on_undo_pressed() -> void:
	_history.undo()
	show_outfit()


func _on_redo_pressed() -> void:
	_history.redo()
	show_outfit()


func _on_done_pressed() -> void:
	go_back()
