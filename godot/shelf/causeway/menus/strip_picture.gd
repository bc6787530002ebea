class_name StripPicture
extends TextureRect
## One of Causeway's baked sprites, playing through its frames.

## Such as `hero_druid`.
var sprite: String = "":
	set(value):
		sprite = value
		_show_frame()

var _beat: int = 0


func _process(_delta: float) -> void:
	if _beat != CausewayArt.beat():
		_show_frame()


func _show_frame() -> void:
	_beat = CausewayArt.beat()
	texture = CausewayArt.frame(sprite, _beat)
