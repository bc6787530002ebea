class_name RecordingRow
extends HBoxContainer
## One kept night in the list.

signal watch_wanted
signal starred(is_starred: bool)
signal export_wanted
signal delete_wanted
signal undo_wanted

const STAR: Texture2D = preload("res://godot/app/theme/icons/star.svg")
const NO_STAR: Texture2D = preload("res://godot/app/theme/icons/no_star.svg")

@export var chart_colour: Color = Color(0.55, 0.45, 0.88)

## Its night's.
var id: int

## How many soundsystems played, from the night's start to its end.
var _outline: PackedInt32Array = []
var _is_deleted: bool = false
## The second click of a pair would else undo the first.
var _seconds_until_heard: float = 0.0

@onready var _star: Button = %Star
@onready var _watch: Button = %Watch
@onready var _delete: Button = %Delete
@onready var _chart: Control = %Chart


func _ready() -> void:
	_watch.pressed.connect(watch_wanted.emit)
	_star.toggled.connect(_on_starred)
	(%Export as Button).pressed.connect(export_wanted.emit)
	_delete.pressed.connect(_on_delete_pressed)
	_chart.draw.connect(_draw_chart)
	# A button is not a container, so it must be told how tall its lines are.
	(%Lines as Control).minimum_size_changed.connect(_fit)
	_fit()


func _process(delta: float) -> void:
	_seconds_until_heard -= delta


func show_night(night: PastNight) -> void:
	id = night.id
	var outcome: String = tr("Left at wave {wave}, after {time}")
	if night.saw_dawn:
		outcome = tr("Dawn! Wave {wave}, in {time}")
	elif night.is_over:
		outcome = tr("Fell at wave {wave}, after {time}")
	(%Outcome as Label).text = outcome.format(
		{"wave": night.wave, "time": Words.minutes(night.seconds)}
	)
	var origin: String = tr("{date}, seed {seed}")
	if night.has_earlier_rules:
		origin = tr("Earlier rules. {date}, seed {seed}")
	(%Origin as Label).text = origin.format(
		{"date": Words.local_time(night.began), "seed": night.seed}
	)
	_star.set_pressed_no_signal(night.is_starred)
	_star.icon = STAR if night.is_starred else NO_STAR
	_outline = night.outline
	_chart.queue_redraw()


## A deleted night stays where it is, with only a button to undo that.
func show_deleted(is_deleted: bool) -> void:
	_is_deleted = is_deleted
	# Translated.
	_delete.text = "Undo" if is_deleted else "Delete"
	for button: Button in [_star, _watch, %Export]:
		button.disabled = is_deleted
		button.modulate.a = 0.4 if is_deleted else 1.0


func take_focus() -> void:
	(_delete if _is_deleted else _watch).grab_focus()


func _on_starred(is_starred: bool) -> void:
	_star.icon = STAR if is_starred else NO_STAR
	starred.emit(is_starred)


func _on_delete_pressed() -> void:
	if _seconds_until_heard <= 0.0:
		(undo_wanted if _is_deleted else delete_wanted).emit()
	_seconds_until_heard = Question.QUIET_SECONDS


func _fit() -> void:
	_watch.custom_minimum_size.y = (%Lines as Control).get_combined_minimum_size().y + 8.0


func _draw_chart() -> void:
	var peak: float = (Array(_outline) + [1]).max()
	var width: float = floorf(_chart.size.x / maxi(_outline.size(), 1))
	for index: int in _outline.size():
		var height: float = maxf(roundf(_outline[index] / peak * _chart.size.y), 1.0)
		var bar: Rect2 = Rect2(index * width, _chart.size.y - height, width, height)
		_chart.draw_rect(bar, chart_colour)
