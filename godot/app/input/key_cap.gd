class_name KeyCap
extends MarginContainer
## Shows what to press for an action: the key's name, or by touch, the button's own icon.

const TOUCH_ICONS: Dictionary[StringName, Texture2D] = {
	&"blink": preload("res://assets/baked/icons/blink.png"),
	&"rise": preload("res://assets/baked/icons/rise.png"),
	&"sigil": preload("res://assets/baked/icons/sigil.png"),
}

## Whose control it names.
var controller: Controller = Controller.new()

@onready var _word: Label = %Word
@onready var _icon: TextureRect = %Icon


## With no action, it hides.
func show_action(action: StringName) -> void:
	visible = action != &""
	if visible:
		_icon.visible = controller.kind == Device.Kind.TOUCH and action in TOUCH_ICONS
		_icon.texture = TOUCH_ICONS.get(action)
		_word.visible = not _icon.visible
		_word.text = Prompts.name_of(action, controller)
