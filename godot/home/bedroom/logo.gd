extends TextureRect
## The title. A glint crosses it now and then.

@export var glint_speed: float = 260.0
@export var seconds_between_glints: float = 5.0

var _seconds: float = 0.0


func _process(delta: float) -> void:
	_seconds = 0.0 if Settings.reduced_motion else fmod(_seconds + delta, seconds_between_glints)
	(material as ShaderMaterial).set_shader_parameter(&"glint", _seconds * glint_speed)
