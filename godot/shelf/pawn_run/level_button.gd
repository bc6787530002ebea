class_name LevelButton
extends Button
## One level in the menu: locked, newest, or starred.

var number: int


func describe(level: PawnLevel, is_newest: bool) -> void:
	number = level.number
	disabled = not level.is_open
	focus_mode = FOCUS_NONE if disabled else FOCUS_ALL
	theme_type_variation = &"PrimaryButton" if is_newest and level.stars == 0 else &""
	(%Number as Label).text = str(number)
	(%Face as Control).modulate.a = 0.45 if disabled else 1.0
	(%Stars as StarRow).lit = level.stars
	(%Stars as StarRow).visible = not disabled
	(%Padlock as Control).visible = disabled
