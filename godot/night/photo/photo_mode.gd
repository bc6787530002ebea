class_name PhotoMode
extends Control
## Lets her frame a stopped night and save its picture. Its screen stops the night while it shows.

## The world is drawn as before again.
signal closed

## Translated.
const HINTS: Dictionary[Device.Kind, String] = {
	Device.Kind.KEYS: "Move: drag or {fly}. Zoom: wheel, + or -.",
	Device.Kind.PAD: "Move: {fly}. Zoom: {zoom_in} or {zoom_out}.",
	Device.Kind.TOUCH: "Drag to move, and pinch to zoom.",
}
const LEAVING: Array[StringName] = [&"ui_cancel", &"pause", &"photo"]
const FLASH_SECONDS: float = 0.25

@export var world: World

## What was showing when it opened, and what had the focus.
var _put_away: Array[Control] = []
var _focused: Control
var _is_saving: bool = false

@onready var _back: Button = %Back
@onready var _save: Button = %Save
@onready var _hint: Label = %Hint
@onready var _saved: Label = %Saved
@onready var _flash: ColorRect = %Flash


## A push of the d-pad that finds no button is left unhandled, but it was meant for the menu.
static func is_asked_for(event: InputEvent, is_in_a_menu: bool) -> bool:
	var is_steering: bool = is_in_a_menu and Bindings.MENU_STEERING.any(event.is_action)
	return event.is_action_pressed(&"photo") and not is_steering


func _ready() -> void:
	(%Camera as CameraControl).world = world
	_back.pressed.connect(close)
	_save.pressed.connect(save)
	(%Further as Button).pressed.connect(world.zoom.bind(-1))
	(%Nearer as Button).pressed.connect(world.zoom.bind(1))
	Settings.prompts_changed.connect(_name_controls)
	_name_controls()


func _unhandled_input(event: InputEvent) -> void:
	if not is_visible_in_tree():
		return
	if LEAVING.any(event.is_action_pressed):
		close()
	elif event.is_action_pressed(&"ui_accept"):
		save()
	# A trackpad's gestures go on, to be made into zooming.
	if not event is InputEventGesture:
		accept_event()


## Hides those of `others` that are showing, until it closes.
func open(others: Array[Control]) -> void:
	if visible:
		return
	_focused = get_viewport().gui_get_focus_owner()
	_put_away = others.filter(func(other: Control) -> bool: return other.visible)
	for other: Control in _put_away:
		other.hide()
	_saved.hide()
	world.hold_still(true)
	show()


func close() -> void:
	if not visible:
		return
	hide()
	world.hold_still(false)
	closed.emit()
	for other: Control in _put_away:
		other.show()
	if is_instance_valid(_focused) and _focused.is_visible_in_tree():
		_focused.grab_focus()


func save() -> void:
	if _is_saving:
		return
	_is_saving = true
	_saved.hide()
	var place: String = await Album.keep(_photograph())
	_is_saving = false
	if place:
		_saved.text = tr("Saved as {file}").format({"file": place})
		_saved.show()
		Interface.play(&"star")
		create_tween().tween_property(_flash, "modulate:a", 0.0, FLASH_SECONDS).from(Settings.flash)


## The world alone is drawn again, off the screen, so nothing that lies over it can be in the photo.
func _photograph() -> Image:
	var film: SubViewport = SubViewport.new()
	film.size = get_window().size
	film.disable_3d = true
	film.render_target_update_mode = SubViewport.UPDATE_ONCE
	add_child(film)
	world.draw_frame(0.0)
	# A node would not draw itself until the end of the frame.
	var item: RID = RenderingServer.canvas_item_create()
	RenderingServer.canvas_item_set_parent(item, film.find_world_2d().canvas)
	world.print_on(item)
	RenderingServer.force_draw(false)
	var photo: Image = film.get_texture().get_image()
	RenderingServer.free_rid(item)
	film.free()
	photo.convert(Image.FORMAT_RGB8)
	return photo


func _name_controls() -> void:
	var names: Dictionary[StringName, String] = {}
	var is_touch: bool = Device.last_used == Device.Kind.TOUCH
	for action: StringName in [] if is_touch else [&"fly", &"zoom_in", &"zoom_out"]:
		names[action] = Prompts.name_of(action)
	_hint.text = tr(HINTS[Device.last_used]).format(names)
	_back.text = Prompts.with_control(tr("Back"), &"ui_cancel")
	_save.text = Prompts.with_control(tr("Save"), &"ui_accept")
