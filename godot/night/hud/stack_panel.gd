class_name StackPanel
extends Control
## Her build, a row to an animal: its sigil, how it fights, and its gift. Counters glow.

enum Detail { SIGILS, ROLES, WORDS }

const ICON: float = 21.0
const ROW: float = 18.0
const MOST_OF_SCREEN: float = 0.7
## A screen narrower than this many letters' heights has only the icon of how each fights.
const WIDTH_FOR_ROLES: float = 40.0
## From a row's left to its role's icon, and to its words.
const ROLE_AT: float = 17.0
const WORDS_AT: float = 37.0
const INK: Color = MapMarks.INK
const BACKING: Color = Color(INK, 0.6)
const EMPTY: Color = Color(0.6, 0.55, 0.75, 0.5)
const NEXT: Color = Color(1.0, 0.86, 0.5)
const GLOW: Color = Color(1.0, 0.25, 0.7, 0.55)
const PLAIN: Color = Color(0.98, 0.96, 0.92)
const FAINT: Color = Color(0.7, 0.66, 0.84)
const LENT: Color = Color(0.45, 1.0, 0.75)
const SUNG: Color = Color(1.0, 0.6, 0.88)
const DUET: Texture2D = preload("res://assets/baked/icons/duet.png")
const CROWN: Texture2D = preload("res://assets/baked/icons/legend.png")

## How much of each row is drawn.
var detail: Detail = Detail.WORDS:
	set(value):
		if value != detail:
			detail = value
			update_minimum_size()
			queue_redraw()

var _rows: Array[Row] = []
var _carried: int = 0
var _empty: int = 0
## From one row to the next.
var _step: float = ROW


class Row:
	var icon: Texture2D
	var words: String
	var colour: Color
	## Null for a row that sums up several things.
	var slot: StackSlot

	func _init(picture: Texture2D, text: String, tint: Color, animal: StackSlot = null) -> void:
		icon = picture
		words = text
		colour = tint
		slot = animal


# In passes, so that like is drawn with like, in few calls.
func _draw() -> void:
	for index: int in _rows.size():
		_draw_backing(index)
	for index: int in _empty:
		var corner: Vector2 = Vector2(3.0 + index * (ROW - 4.0), _carried * _step + 2.0)
		draw_rect(Rect2(corner, Vector2.ONE * (ROW - 8.0)), EMPTY, false, 1.0)
	for index: int in _rows.size():
		var is_resting: bool = _rows[index].slot != null and _rows[index].slot.is_resting
		_draw_icon(_rows[index].icon, index, 0.0, EMPTY if is_resting else Color.WHITE)
	for role: String in {} if detail == Detail.SIGILS else Roles.ICONS:
		for index: int in _rows.size():
			var slot: StackSlot = _rows[index].slot
			if slot and slot.gift and slot.animal.role == role:
				var tint: Color = Color.WHITE if slot.is_a_counter else Color(FAINT, 0.75)
				_draw_icon(Roles.ICONS[role], index, ROLE_AT, tint)
	for index: int in _rows.size() if detail == Detail.WORDS else 0:
		_draw_words(index)


func _get_minimum_size() -> Vector2:
	var width: float = _empty * (ROW - 4.0)
	for row: Row in _rows:
		width = maxf(width, _width_of(row))
	return Vector2(width, _top_of(_rows.size()))


func show_build(build: Build) -> void:
	_rows.clear()
	for slot: StackSlot in build.stack:
		_add_animal(slot, PLAIN, _pattern_for(slot))
	if build.spare > 0:
		_rows.append(Row.new(Sigils.ANY, "+%d" % build.spare, FAINT))
	_carried = _rows.size()
	_empty = build.empty_slots
	for slot: StackSlot in build.lent:
		_add_animal(slot, LENT, tr("{gift}, lent"))
	_add_list(DUET, build.duets, SUNG)
	_add_list(CROWN, build.kept, NEXT)
	# The rows close up, so that the longest build still fits.
	var room: float = get_viewport_rect().size.y * MOST_OF_SCREEN / maxi(_rows.size(), 1)
	_step = floorf(minf(maxf(ROW, get_theme_default_font_size()), room))
	update_minimum_size()
	queue_redraw()


## The words of each row, from the top.
func lines() -> PackedStringArray:
	return PackedStringArray(_rows.map(func(row: Row) -> String: return row.words))


func _pattern_for(slot: StackSlot) -> String:
	var is_young: bool = slot.level == Illustrator.YOUNG
	if get_viewport_rect().size.x < WIDTH_FOR_ROLES * get_theme_default_font_size():
		return tr("{gift}, young") if is_young else "{gift}"
	return tr("{gift}, young {role}") if is_young else tr("{gift}, {role}")


func _add_animal(slot: StackSlot, colour: Color, pattern: String) -> void:
	var words: String = tr("Baby: never fights") if slot.level == 0 else tr(slot.animal.name)
	if slot.gift:
		words = pattern.format({"gift": slot.gift.name, "role": Roles.bare(slot.animal.role)})
	var tint: Color = (SUNG if slot.is_in_a_duet else colour) if slot.gift else FAINT
	_rows.append(Row.new(Sigils.of(slot.animal.id), words, tint, slot))


## One row names the newest. The map lists them all.
func _add_list(icon: Texture2D, buffs: Array[Buff], colour: Color) -> void:
	if buffs:
		var pattern: String = tr("{name}, {count} more") if buffs.size() > 1 else "{name}"
		var words: String = pattern.format({"name": buffs[-1].name, "count": buffs.size() - 1})
		_rows.append(Row.new(icon, words, colour))


func _draw_backing(index: int) -> void:
	var row: Row = _rows[index]
	var box: Rect2 = Rect2(0.0, _top_of(index), _width_of(row), _step - 1.0)
	draw_rect(box, BACKING)
	if row.slot and row.slot.is_a_counter:
		draw_rect(Rect2(box.position, Vector2(_indent_of(row) - 1.0, box.size.y)), GLOW)
	# The top one is the next to be posted.
	if index == 0 and _carried > 0:
		draw_rect(Rect2(-2.0, 0.0, 2.0, box.size.y), NEXT)


func _draw_icon(icon: Texture2D, index: int, left: float, tint: Color) -> void:
	draw_texture(icon, Vector2(left, floorf(_top_of(index) + (_step - ICON) / 2.0)), tint)


func _draw_words(index: int) -> void:
	var row: Row = _rows[index]
	var font_size: int = get_theme_default_font_size()
	var base: float = roundf(_top_of(index) + _step / 2.0 + font_size * 0.25)
	var start: Vector2 = Vector2(_indent_of(row), base)
	var left: HorizontalAlignment = HORIZONTAL_ALIGNMENT_LEFT
	draw_string(get_theme_default_font(), start, row.words, left, -1, font_size, row.colour)


func _indent_of(row: Row) -> float:
	var has_a_role: bool = row.slot != null and row.slot.gift != null
	return WORDS_AT if has_a_role and detail != Detail.SIGILS else ICON + 1.0


func _width_of(row: Row) -> float:
	if detail != Detail.WORDS:
		return _indent_of(row)
	var words: Vector2 = get_theme_default_font().get_string_size(
		row.words, HORIZONTAL_ALIGNMENT_LEFT, -1, get_theme_default_font_size()
	)
	return _indent_of(row) + words.x + 3.0


## The empty slots share a short row, under those that she carries.
func _top_of(index: int) -> float:
	var gap: float = ROW - 4.0 if _empty > 0 else 2.0
	return index * _step + (gap if index >= _carried else 0.0)
