class_name CausewayFirelight
extends Sprite2D
## The glow and the embers of the waystation's hearth, and the dusk in the corners of its hall.

const FLICKER: float = 0.03

@onready var _steady: Vector2 = scale


func _process(_delta: float) -> void:
	var waver: float = CausewayArt.pulse(0.7) + CausewayArt.pulse(2.3) / 2.0
	scale = _steady * (1.0 + FLICKER * waver)
	($Embers as CPUParticles2D).emitting = visible and not Settings.reduced_motion


## `cell` is `Board.NOWHERE` if there is no hearth.
func burn_at(cell: Vector2i) -> void:
	visible = cell != Board.NOWHERE
	position = CausewayArt.middle_of(cell)
