extends WardrobeSection
## One of the wardrobe's sliders.

const STEPS: int = 20

@export var slider: String

@onready var _title: Label = %Title
@onready var _slider: HSlider = %Slider


func _offer() -> void:
	visible = profile.slider(slider) != null
	_title.text = Names.of(slider)
	_slider.accessibility_name = _title.text
	_slider.max_value = STEPS
	_slider.value_changed.connect(_slide)
	_slider.focus_entered.connect(pointed.emit.bind(_title.text))


func _show_outfit() -> void:
	var state: WardrobeSlider = profile.slider(slider)
	if state:
		_slider.set_value_no_signal(inverse_lerp(state.least, state.greatest, state.value) * STEPS)


func _slide(steps: float) -> void:
	var state: WardrobeSlider = profile.slider(slider)
	profile.slide(slider, lerpf(state.least, state.greatest, steps / STEPS))
	changed.emit()
