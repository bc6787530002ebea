class_name CausewayDiceTray
extends HBoxContainer
## The dice of one side's last blow: the attacker's, the defender's, and what came of them.

const SECONDS_TO_TUMBLE: float = 0.15
const TUMBLES: int = 3

## Whose blows it shows.
@export var is_heros: bool = true

var _tumble: Tween

@onready var _dice: Array[Label] = [%Attack, %Defence]
@onready var _grade: Label = %Grade


func _ready() -> void:
	_dice[0].self_modulate = CausewayInks.HERO if is_heros else CausewayInks.BAD
	_dice[1].self_modulate = CausewayInks.BAD if is_heros else CausewayInks.HERO
	# Translated.
	(%Who as Label).text = "You" if is_heros else "Foe"


func show_blow(blow: CausewayEvent) -> void:
	if blow.is_heros != is_heros:
		return
	show()
	_grade.text = blow.text
	var is_good: bool = is_heros == blow.is_hit
	_grade.self_modulate = CausewayInks.GOOD if is_good else CausewayInks.BAD
	if _tumble != null:
		_tumble.kill()
	_tumble = create_tween()
	var turns: int = 0 if Settings.reduced_motion else TUMBLES
	_tumble.tween_method(_show_faces.bind(blow), turns, 0, SECONDS_TO_TUMBLE)


func _show_faces(turns_left: int, blow: CausewayEvent) -> void:
	var faces: Array[int] = [blow.attack_face, blow.defence_face]
	for index: int in _dice.size():
		var face: int = randi_range(1, 4) if turns_left else faces[index]
		_dice[index].text = str(face)
		_dice[index].visible = blow.is_rolled
