class_name Lettering
## Sets the font and every font size of the one theme.

## Both are loaded when wanted: on a first import, scripts are read before fonts are there.
const THEME: String = "res://godot/app/theme/theme.tres"
const PLAIN_FONT: String = "res://assets/fonts/atkinson-hyperlegible-next.ttf"
## At this share of the pixel font's size, the plain one takes the same room.
const PLAIN_SHARE: float = 0.78

var _theme: Theme = load(THEME)
var _as_drawn: Theme = _theme.duplicate()
var _factor: float = 1.0


func apply(text_size: float, is_plain: bool) -> void:
	var font: Font = load(PLAIN_FONT) if is_plain else _as_drawn.default_font
	var factor: float = text_size * (PLAIN_SHARE if is_plain else 1.0)
	if font == _theme.default_font and factor == _factor:
		return
	_factor = factor
	# Otherwise every control is laid out again for each size.
	_theme.set_block_signals(true)
	_theme.default_font = font
	_theme.default_font_size = roundi(_as_drawn.default_font_size * factor)
	for type: String in _as_drawn.get_font_size_type_list():
		for item: String in _as_drawn.get_font_size_list(type):
			_theme.set_font_size(item, type, roundi(_as_drawn.get_font_size(item, type) * factor))
	_theme.set_block_signals(false)
	_theme.emit_changed()
