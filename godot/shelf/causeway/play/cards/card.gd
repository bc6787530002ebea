class_name CausewayCard
extends PanelContainer
## A card that stops play. It is as tall as what it holds, and scrolls if there is no room for that.

const SECONDS_TO_APPEAR: float = 0.15

@onready var _scroll: ScrollContainer = %Scroll
@onready var _content: Control = _scroll.get_child(0)


func _ready() -> void:
	_content.minimum_size_changed.connect(minimum_size_changed.emit)


func wanted_height() -> float:
	var frame: Vector2 = get_theme_stylebox(&"panel").get_minimum_size()
	frame += _scroll.get_theme_stylebox(&"panel").get_minimum_size()
	return _content.get_combined_minimum_size().y + frame.y


func _appear() -> void:
	if not visible:
		create_tween().tween_property(self, "modulate:a", 1.0, SECONDS_TO_APPEAR).from(0.0)
	_scroll.scroll_vertical = 0
	show()
