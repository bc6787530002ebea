class_name RuneTags
extends Control
## Names the gift of each rune that is near her, so that she can choose from a distance.

const INK: Color = MapMarks.INK
## Under its animal's feet, in the HUD's units.
const BELOW: float = 30.0
const CLEARANCE: float = 24.0

@export var grown: Color = Color(1.0, 0.86, 0.5)
@export var baby: Color = Color(0.7, 0.66, 0.84)
@export var sung: Color = Color(1.0, 0.6, 0.88)

var world: World
## Where she is. A tag that would cover her, or one of her animals, is left out.
var here: Vector2

var _runes: Array[RuneOffer] = []


func _draw() -> void:
	var font: Font = get_theme_default_font()
	var font_size: int = get_theme_default_font_size()
	var left: HorizontalAlignment = HORIZONTAL_ALIGNMENT_LEFT
	var figures: Array = Array(world.fighters()) if _runes else []
	if _runes:
		figures.append(world.on_screen(here, 0.0) + Vector2.UP * BELOW / 2.0)
	for rune: RuneOffer in _runes:
		var words: String = _words_for(rune)
		var width: float = font.get_string_size(words, left, -1, font_size).x
		var feet: Vector2 = world.on_screen(rune.place, 0.0) - global_position
		var start: Vector2 = (feet + Vector2(-width / 2.0, BELOW)).round()
		var room: Rect2 = Rect2(start + global_position, Vector2(width, 0.0)).grow(CLEARANCE)
		if figures.any(room.has_point):
			continue
		var colour: Color = sung if rune.duet else (baby if rune.is_a_baby else grown)
		draw_string_outline(font, start, words, left, -1, font_size, 4, INK)
		draw_string(font, start, words, left, -1, font_size, colour)


func show_runes(runes: Array[RuneOffer]) -> void:
	if runes or _runes:
		_runes = runes
		queue_redraw()


func _words_for(rune: RuneOffer) -> String:
	if rune.gift == null:
		return ""
	var pattern: String = tr("{gift}, and a duet") if rune.duet else "{gift}"
	if rune.is_a_baby:
		pattern = tr("Gives {gift} once grown")
	return pattern.format({"gift": rune.gift.name})
