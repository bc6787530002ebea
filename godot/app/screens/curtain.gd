class_name Curtain
extends ColorRect
## The fade between screens. While it closes, nothing behind it can be pressed.

@export var seconds: float = 0.22

var is_closing: bool = false

var _tween: Tween


func _input(event: InputEvent) -> void:
	if is_closing and event.is_pressed():
		get_viewport().set_input_as_handled()


## For the seconds of `delay` it only keeps presses out.
func close(delay: float) -> void:
	is_closing = true
	show()
	await _draw_to(1.0, delay).finished
	is_closing = false


func part() -> void:
	_draw_to(0.0, 0.0).tween_callback(hide)


func _draw_to(cover: float, delay: float) -> Tween:
	if _tween != null:
		_tween.kill()
	_tween = create_tween()
	_tween.tween_property(self, "color:a", cover, seconds).set_delay(delay)
	return _tween
