class_name StudioScreen
extends Screen
## The studio outside the editor. It is drawn at the screen's own size, not the menus'.

## The tab that each of its names in `Screens.TABLE` opens on.
const TABS: Dictionary[StringName, String] = {
	&"studio": "Art",
	&"studio_arena": "Arena",
	&"studio_map": "Map",
	&"studio_music": "Music",
	&"studio_tuning": "Tuning",
}
## A window with twice this many rows draws it twice as large.
const ROWS: float = 1000.0

var _workshop: Workshop

@onready var studio: Studio = %Studio
@onready var _frame: SubViewportContainer = %Frame
@onready var _page: SubViewport = %Page


func _enter_tree() -> void:
	_workshop = Workshop.open(game.switches if game else Switches.from_arguments([]))


func _ready() -> void:
	resized.connect(_fit)
	_fit()
	studio.open(TABS.get(screen_name, "Art"))
	studio.labs.get_tab_bar().grab_focus()


## Unsaved changes are not thrown away by a stray key.
func go_back() -> void:
	if is_under_way():
		Notices.tell("Save or discard the changes first.")
	else:
		super()


func is_under_way() -> bool:
	return not _workshop.draft.changes().is_empty()


func _fit() -> void:
	var pixels: Vector2i = get_window().size
	_page.size = pixels
	_page.size_2d_override = pixels / maxi(floori(pixels.y / ROWS), 1)
	_frame.size = pixels
	_frame.scale = Vector2.ONE / get_window().content_scale_factor
