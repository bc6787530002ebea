class_name ResultCard
extends PanelContainer
## How a game ended. It takes the place of the card beside the board, so the board stays in view.

signal onward
signal again
signal back

const SECONDS_A_STAR: float = 0.22

@export var onward_text: String = ""
@export var again_text: String = ""
@export var back_text: String = ""
## What also presses the second button.
@export var again_action: StringName

var _tween: Tween

@onready var _stars: StarRow = %Stars
@onready var _onward: Button = %Onward
@onready var _again: ActionButton = %Again
@onready var _back: Button = %Back


func _enter_tree() -> void:
	(%Onward as Button).text = onward_text
	(%Back as Button).text = back_text
	(%Again as ActionButton).text = again_text
	(%Again as ActionButton).action = again_action


func _ready() -> void:
	_onward.pressed.connect(onward.emit)
	_again.pressed.connect(again.emit)
	_back.pressed.connect(back.emit)


func present(heading: String, lines: PackedStringArray, can_go_on: bool) -> void:
	(%Heading as Label).text = heading
	(%Lines as Label).text = "\n".join(lines)
	_stars.hide()
	_onward.visible = can_go_on
	show()
	(_onward if can_go_on else _back).grab_focus()


func award_stars(count: int) -> void:
	if _tween != null:
		_tween.kill()
	_stars.show()
	_stars.lit = count if Settings.reduced_motion else 0
	if Settings.reduced_motion:
		return
	_tween = create_tween()
	_tween.tween_interval(SECONDS_A_STAR)
	for star: int in count:
		_tween.tween_property(_stars, "lit", star + 1.0, SECONDS_A_STAR)
		_tween.tween_callback(Interface.play.bind(&"star"))
