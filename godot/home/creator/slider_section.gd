extends WardrobeSection
## One of the wardrobe's sliders.

const STEPS: int = 20

@export var slider: String

@onready var _title: Label = %Title
@onready var _slider: HSlider = %Slider


func _offer() -> void:
	# A mod may have removed it, or left it no range.
	visible = profile.slider(slider).x < profile.slider(slider).y
	_title.text = Names.of(slider)
	_slider.accessibility_name = _title.text
	_slider.max_value = STEPS
	_slider.value_changed.connect(_slide)
	_slider.focus_entered.connect(pointed.emit.bind(_title.text))


func _show_outfit() -> void:
	var state: Vector3 = profile.slider(slider)
	_slider.set_value_no_signal(inverse_lerp(state.x, state.y, state.z) * STEPS)


func _slide(steps: float) -> void:
	var state: Vector3 = profile.slider(slider)
	profile.slide(slider, lerpf(state.x, state.y, steps / STEPS))
	changed.emit()
