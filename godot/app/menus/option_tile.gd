class_name OptionTile
extends Button
## One thing to pick. A locked one can still take the focus, to say how it is earned.

var id: String
## What it is, in a line, already translated.
var about: String

@onready var _padlock: TextureRect = %Padlock
@onready var _picture: TextureRect = %Picture


func _gui_input(event: InputEvent) -> void:
	var is_click: bool = event is InputEventMouseButton and event.is_pressed()
	is_click = is_click and (event as InputEventMouseButton).button_index == MOUSE_BUTTON_LEFT
	if disabled and (is_click or event.is_action_pressed(&"ui_accept")):
		Interface.play(&"refuse")


## Locks it unless `how`, which says how it is earned, is empty.
func lock(how: String) -> void:
	disabled = not how.is_empty()
	_padlock.visible = disabled
	if disabled:
		about = tr("Locked: %s.") % tr(how)


## Shows a picture that, unlike an icon, never widens the tile and can have a material.
func show_picture(texture: Texture2D, look: Material) -> void:
	_picture.texture = texture
	_picture.material = look
