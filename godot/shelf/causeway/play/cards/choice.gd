class_name CausewayChoice
extends Button
## One answer to a dialog, with what it does and what it costs.

const SPENT: Color = Color(1.0, 1.0, 1.0, 0.45)
const MOST_NUMBERED: int = 9

@onready var _content: Control = %Content


func _ready() -> void:
	_content.minimum_size_changed.connect(_fit)
	CausewayPointing.focus_on_hover(self)
	_fit()


func show_card(choice: CausewayChoiceInfo, _is_named: bool) -> void:
	var number: int = get_index() + 1
	(%Entry as CausewayEntry).show_card(choice.card)
	(%Number as Label).text = str(number)
	(%Number as Control).visible = Device.last_used == Device.Kind.KEYS and number <= MOST_NUMBERED
	(%Price as CausewayChip).show_word(str(choice.price))
	(%Price as Control).visible = choice.price > 0
	disabled = not choice.is_allowed
	_content.modulate = SPENT if disabled else Color.WHITE


func _fit() -> void:
	custom_minimum_size.y = _content.get_combined_minimum_size().y
