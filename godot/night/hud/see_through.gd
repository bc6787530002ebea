class_name SeeThrough
## Fades whichever of the HUD's panels a fighter is under: its backing, and by less its words.

const FAINTEST: float = 0.65
const FAINTEST_WORDS: float = 0.95
const FADES_PER_SECOND: float = 3.0
## A fighter whose middle is this near a panel, in the HUD's units, counts as under it.
const MARGIN: float = 6.0


## `fighters` are the middles of their bodies on the screen.
static func fade(panels: Array[Control], fighters: PackedVector2Array, seconds: float) -> void:
	for panel: Control in panels:
		var wanted: float = FAINTEST if _is_over_any(panel, fighters) else 1.0
		var opacity: float = panel.self_modulate.a
		if not is_equal_approx(opacity, wanted):
			panel.self_modulate.a = move_toward(opacity, wanted, FADES_PER_SECOND * seconds)
			panel.modulate.a = remap(panel.self_modulate.a, FAINTEST, 1.0, FAINTEST_WORDS, 1.0)


static func _is_over_any(panel: Control, fighters: PackedVector2Array) -> bool:
	if fighters.is_empty():
		return false
	var rect: Rect2 = panel.get_global_rect().grow(MARGIN)
	for fighter: Vector2 in fighters:
		if rect.has_point(fighter):
			return true
	return false
