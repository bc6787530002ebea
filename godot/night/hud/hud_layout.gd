class_name HudLayout
extends Node
## Fits the HUD's cards to their words, and keeps them clear of the touch buttons.

const GAP: int = 8
## The banner hangs this far down the screen, or lower to clear the panels, but no lower than this.
const BANNER_SHARES: Vector2 = Vector2(0.16, 0.36)

var controller: Controller
## Set it when a card has been given new words. It sets itself when any has changed its size.
var is_due: bool = true

## What the safe area leaves. No container's size will do, since too wide a card stretches it.
var _room: Vector2

@onready var _safe: SafeArea = %Safe
@onready var _top: Control = %Top
@onready var _left: Control = %Left
@onready var _right: Control = %Right
@onready var _billing: MarginContainer = %Billing
@onready var _head: Control = %Head
@onready var _footing: MarginContainer = %Footing
@onready var _stack: Control = %Stack
@onready var _cycle_key: Control = %CycleKey
@onready var _friends: Control = %Friends
@onready var _wave: Control = %Wave
@onready var _gig: Control = %Gig
@onready var _affection: Control = %Affection
@onready var _drawn_affection: float = _affection.custom_minimum_size.x
@onready var _poster: Control = %Poster
@onready var _tutorial: Control = %Tutorial
@onready var _at_the_foot: Array[Control] = [%Plight, %Prompt, %Explainer]


func _ready() -> void:
	for holder: Container in [_safe, _top, _left, _right]:
		holder.sort_children.connect(func() -> void: is_due = true)


## For after the cards have been given their words.
func fit_if_due() -> void:
	if not is_due:
		return
	is_due = false
	_room = _safe.room()
	var is_upright: bool = Upright.holds_for(get_window())
	var is_touch: bool = controller.kind == Device.Kind.TOUCH
	var button: int = ceili(TouchControls.button_side(get_window())) + GAP if is_touch else 0
	_set_margin(_billing, &"margin_right", 2 * button)
	_set_margin(_footing, &"margin_right", button)
	_set_margin(_footing, &"margin_left", 0 if is_upright else button)
	_right.custom_minimum_size.x = 0 if is_upright else 2 * button
	_place_friends(is_upright or is_touch)
	_fit_top(is_upright, _room.x - 2 * button)
	var foot: float = _room.x - (button if is_upright else 2 * button)
	for card: Control in _at_the_foot:
		Snug.fit(card, foot)
	var head: float = _place_head(is_upright, 2 * button)
	Snug.fit(_tutorial, head if _tutorial.get_parent() == _head else foot)


## The right side has no room for them in an upright window, or beside the touch buttons.
func _place_friends(is_on_the_left: bool) -> void:
	var column: Control = _left if is_on_the_left else _right
	if _friends.get_parent() != column:
		_friends.reparent(column, false)
		# Over her build, which is the last on the left.
		column.move_child(_friends, -2 if is_on_the_left else -1)
		_friends.size_flags_horizontal = (
			Control.SIZE_SHRINK_BEGIN if is_on_the_left else Control.SIZE_SHRINK_END
		)


func _fit_top(is_upright: bool, beside_buttons: float) -> void:
	var between: float = _room.x - _least_width(_left) - _least_width(_right) - GAP
	var beside_stack: float = _room.x - _least_width(_stack) - _least_width(_cycle_key) - GAP
	# Beside the roster, or in a pane, the gig's bar may not have the room that it was drawn with.
	var bar: float = between - 2 * GAP if _friends.visible and not is_upright else INF
	_affection.custom_minimum_size.x = clampf(bar, 0.0, _drawn_affection)
	for card: Control in [_wave, _gig]:
		Snug.fit(card, beside_buttons if is_upright else between)
	Snug.fit(_poster, beside_stack if is_upright else between)


## It is under the panels in an upright window, and else between them. Gives its width.
func _place_head(is_upright: bool, buttons: float) -> float:
	var above: Control = _top if is_upright else _gig
	var limits: Vector2 = BANNER_SHARES * _room.y
	var edge: float = _room.x * _head.anchor_left
	_head.offset_top = floorf(clampf(above.size.y if above.visible else 0.0, limits.x, limits.y))
	_head.offset_left = 0.0 if is_upright else maxf(_least_width(_left) - edge, 0.0)
	_head.offset_right = minf(_head.offset_left, maxf(edge - buttons, 0.0))
	if _friends.visible and not is_upright:
		_clear_head_of_friends(edge)
	return _room.x - 2.0 * edge - _head.offset_left + _head.offset_right


## The roster hangs beside it, and in a short pane the wave's plaque comes down as far.
func _clear_head_of_friends(edge: float) -> void:
	_head.offset_top = maxf(_head.offset_top, _wave.size.y if _wave.visible else 0.0)
	if _friends.get_parent() == _right:
		_head.offset_right = minf(_head.offset_right, edge - _least_width(_friends))


func _least_width(control: Control) -> float:
	return control.get_combined_minimum_size().x if control.visible else 0.0


func _set_margin(holder: MarginContainer, side: StringName, units: int) -> void:
	if holder.get_theme_constant(side) != units:
		holder.add_theme_constant_override(side, units)
