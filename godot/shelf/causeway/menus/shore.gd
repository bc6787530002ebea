class_name CausewayShore
extends ColorRect
## The backdrop of Causeway's menus.

## From 0 for the dark of a lost run, to 1 for the morning of a won one.
@export_range(0.0, 1.0) var dawn: float = 0.5
## The sun rises behind this; with none, in the middle.
@export var sunlit: Control

var tint: Color = Color.WHITE

var _seconds: float = 0.0

@onready var _paint: ShaderMaterial = material


func _process(delta: float) -> void:
	if not Settings.reduced_motion:
		_seconds += delta
	var sun_share: Vector2 = Vector2(0.5, 0.66)
	if sunlit and size.x * size.y > 0.0:
		sun_share = sunlit.get_global_rect().get_center() / size
	_paint.set_shader_parameter(&"extent", size)
	_paint.set_shader_parameter(&"seconds", _seconds)
	_paint.set_shader_parameter(&"sun_share", sun_share)
	_paint.set_shader_parameter(&"dawn", dawn)
	_paint.set_shader_parameter(&"tint", Vector3(tint.r, tint.g, tint.b))
