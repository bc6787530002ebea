class_name HypePanel
extends PanelContainer
## Her hype, and when to press for the drop.

## Translated.
const CALLS: Dictionary[int, String] = {
	Hype.CHARGING: "", Hype.READY: "Drop!", Hype.RISING: "Press as it lands"
}

@export var charging: Color = Color(0.66, 0.5, 1.0)
@export var charged: Color = Color(1.0, 0.35, 0.8)

@onready var _spell: TextureRect = %Spell
@onready var _meter: Meter = %HypeMeter
@onready var _key: KeyCap = %DropKey
@onready var _call: Label = %DropCall


func show_spell(spell: String) -> void:
	_spell.texture = load("res://assets/baked/icons/%s.png" % spell)


func show_hype(hype: Hype) -> void:
	var is_hers_to_press: bool = hype.stage != Hype.CHARGING
	_meter.visible = hype.stage != Hype.RISING
	_meter.full = charged if is_hers_to_press else charging
	_call.visible = is_hers_to_press
	_call.text = CALLS[hype.stage]
	# By touch, the button itself lights up.
	var has_key: bool = is_hers_to_press and _key.controller.kind != Device.Kind.TOUCH
	_key.show_action(&"spell" if has_key else &"")


func move(hype: Hype, throb: float) -> void:
	_meter.share = hype.share
	if _call.visible:
		_call.modulate = charged.lerp(Color.WHITE, throb)
