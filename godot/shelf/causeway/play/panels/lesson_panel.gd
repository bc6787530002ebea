class_name CausewayLessonPanel
extends PanelContainer
## The tutorial's present step. Play goes on beside it, and it never takes the focus.

## `action` is `confirm` or `skip`.
signal answered(action: String)

@onready var _confirm: Button = %Confirm
@onready var _skip: Button = %Skip


func _ready() -> void:
	_confirm.pressed.connect(answered.emit.bind("confirm"))
	_skip.pressed.connect(answered.emit.bind("skip"))


func _gui_input(event: InputEvent) -> void:
	if event is InputEventScreenTouch and not event.is_pressed() and awaits_confirm():
		answered.emit("confirm")


## With no `lesson`, it hides.
func show_lesson(lesson: CausewayLessonInfo) -> void:
	visible = lesson != null
	if not visible:
		return
	var progress: CausewayCountInfo = lesson.progress
	var is_learnt: Callable = func(step: int) -> bool: return step < progress.done
	(%Pips as LessonPips).show_learnt(range(progress.all).map(is_learnt))
	(%Title as Label).text = lesson.title
	(%Text as Label).text = lesson.text
	(%Controls as Label).text = CausewayKeys.spell_out(lesson.controls)
	_confirm.visible = lesson.needs_confirm
	_skip.text = tr("Skip")
	if Device.last_used == Device.Kind.KEYS:
		_skip.text += " [%s]" % CausewayKeys.name_of("skip")


func awaits_confirm() -> bool:
	return visible and _confirm.visible
