extends TabContainer
## Letters its tabs smaller where they would not all show, since the bar's arrows are tiny.

const LEAST_FONT_SIZE: int = 10


func _ready() -> void:
	resized.connect(_fit)
	theme_changed.connect(_fit, CONNECT_DEFERRED)
	_fit()


func _fit() -> void:
	var font_size: int = get_theme_default_font_size()
	while font_size > LEAST_FONT_SIZE and _width_at(font_size) > size.x:
		font_size -= 1
	if font_size != get_theme_font_size(&"font_size"):
		add_theme_font_size_override(&"font_size", font_size)


func _width_at(font_size: int) -> float:
	var font: Font = get_theme_font(&"font")
	var frame: float = get_theme_stylebox(&"tab_selected").get_minimum_size().x
	var width: float = get_theme_constant(&"side_margin")
	for tab: int in get_tab_count():
		var title: String = atr(get_tab_title(tab))
		width += ceilf(font.get_string_size(title, HORIZONTAL_ALIGNMENT_LEFT, -1, font_size).x)
		width += frame + get_theme_constant(&"tab_separation")
	return width
