class_name GameControl
extends Resource
## One input action of a `ControlScheme`. It is added to the input map at start-up.

## No two schemes may have the same.
@export var action: StringName
@export var title: String
## Its defaults: up to two keys, by their physical codes, and then up to two controls of a pad.
@export var events: Array[InputEvent]
@export_range(0.0, 1.0) var deadzone: float = 0.2
## Whether it keeps its defaults whatever is rebound, as the way to pause must.
@export var is_fixed: bool
