class_name Notice
extends PanelContainer
## One notice. It leaves once there has been time to read it, or at a click or a touch.

const FADE_SECONDS: float = 0.25
const LEAST_SECONDS: float = 4.0
const LEAST_SECONDS_WITH_BUTTON: float = 20.0
const LETTERS_A_SECOND: float = 14.0

## These are set before it enters the tree. With a deed, it has a button and stays longer.
var text: String
var button_text: String
var deed: Callable
var is_lasting: bool = false
## Where it belongs in its room.
var place: Rect2

@onready var _label: Label = %Text
@onready var _button: Button = %Deed


func _ready() -> void:
	_label.text = text
	_button.visible = deed.is_valid()
	_button.text = button_text
	_button.pressed.connect(_do_deed)
	var least: float = LEAST_SECONDS_WITH_BUTTON if _button.visible else LEAST_SECONDS
	var life: Tween = create_tween()
	life.tween_property(self, "modulate:a", 1.0, FADE_SECONDS).from(0.0)
	if is_lasting:
		return
	life.tween_interval(least + text.length() / LETTERS_A_SECOND)
	life.tween_property(self, "modulate:a", 0.0, FADE_SECONDS)
	life.tween_callback(queue_free)


## Its words wrap a frame after its width changes, and until then it may be too tall to shrink.
func _process(_delta: float) -> void:
	position = place.position
	size = place.size


func _gui_input(event: InputEvent) -> void:
	if event.is_pressed():
		queue_free()


func reword(words: String) -> void:
	text = words
	_label.text = words


## It is no wider than its words need.
func size_within(width: float) -> Vector2:
	var frame: Vector2 = get_theme_stylebox(&"panel").get_minimum_size()
	var gap: int = _label.get_theme_constant(&"line_spacing")
	var lines: int = mini(_lines_within(width), _label.max_lines_visible)
	var inside: Vector2 = Vector2(
		minf(Snug.width_of(text, _label), width - frame.x),
		lines * (_label.get_line_height() + gap) - gap
	)
	if _button.visible:
		var button: Vector2 = _button.get_combined_minimum_size()
		inside.x = maxf(inside.x, button.x)
		inside.y += button.y + (_button.get_parent() as Control).get_theme_constant(&"separation")
	return inside + frame


func can_be_read_within(width: float) -> bool:
	return _lines_within(width) <= _label.max_lines_visible


func _lines_within(width: float) -> int:
	var words: TextParagraph = TextParagraph.new()
	words.break_flags |= TextServer.BREAK_ADAPTIVE
	words.width = width - get_theme_stylebox(&"panel").get_minimum_size().x
	words.add_string(text, _label.get_theme_font(&"font"), _label.get_theme_font_size(&"font_size"))
	return words.get_line_count()


func _do_deed() -> void:
	queue_free()
	deed.call()
