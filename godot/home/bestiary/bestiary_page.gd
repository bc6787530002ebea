class_name BestiaryPage
extends BoxContainer
## A grid of species, legends or areas, and the entry for the one picked.

enum Kind { ANIMALS, LEGENDS, AREAS }

const THUMBNAIL: int = 44

@export var kind: Kind
## The height of the picture, as a multiple of that of the notes.
@export var picture_share: float = 1.0
## Turns a picture into its silhouette.
@export var shadow: Material

var _profile: Profile
var _illustrator: Illustrator
var _entries: Dictionary[String, BestiaryEntry] = {}
## One picture is drawn each frame, since each needs a sprite set read.
var _undrawn: Array[OptionTile] = []
var _shown: String = ""

@onready var _grid: OptionRow = %Grid
@onready var _glade: Glade = %Glade
@onready var _notes: FieldNotes = %Notes


func _ready() -> void:
	(%Frame as Control).size_flags_stretch_ratio = picture_share


func _process(_delta: float) -> void:
	if is_visible_in_tree() and not _undrawn.is_empty():
		_draw_next()


func begin(game: Game) -> void:
	_illustrator = Illustrator.of(game.content)
	_profile = game.profile
	_notes.begin(game.profile)
	for entry: BestiaryEntry in _entries_of(game.profile):
		_entries[entry.id] = entry
		var tile: OptionTile = _grid.add(entry.id, "", "")
		tile.accessibility_name = tr(entry.name) if entry.is_met else tr("Not met yet")
		tile.focus_entered.connect(_show_entry.bind(tile.id))
	_undrawn = _grid.tiles()
	_grid.picked.connect(_show_entry)
	game.downloads.missed_sprites_came.connect(_draw_again)


func draw_all() -> void:
	while not _undrawn.is_empty():
		_draw_next()


func tally() -> String:
	return "%d/%d" % [_entries.values().filter(_is_met).size(), _entries.size()]


func _draw_again() -> void:
	_undrawn = _grid.tiles()
	var shown: String = _shown
	_shown = ""
	if shown:
		_show_entry(shown)


func _draw_next() -> void:
	if _shown.is_empty():
		var met: Array = _entries.values().filter(_is_met)
		_show_entry((met[0] as BestiaryEntry).id if met else _undrawn[0].id)
	_illustrate(_undrawn.pop_front())


func _is_met(entry: BestiaryEntry) -> bool:
	return entry.is_met


func _entries_of(profile: Profile) -> Array[BestiaryEntry]:
	match kind:
		Kind.ANIMALS:
			return profile.species_entries()
		Kind.LEGENDS:
			return profile.legend_entries()
	return profile.area_entries()


func _illustrate(tile: OptionTile) -> void:
	var picture: Cutout = _thumbnail(tile.id)
	if picture != null:
		tile.show_picture(
			picture.within(THUMBNAIL).texture, null if _is_met(_entries[tile.id]) else shadow
		)


func _thumbnail(id: String) -> Cutout:
	match kind:
		Kind.ANIMALS:
			var young: Cutout = _illustrator.portrait(id, Illustrator.YOUNG, false)
			var is_small: bool = young != null and young.within(THUMBNAIL).corner == young.corner
			return young if is_small else _illustrator.portrait(id, Illustrator.BABY, false)
		Kind.LEGENDS:
			return _illustrator.portrait(id, Illustrator.LEGEND, true)
	return _illustrator.whole("props-%s@far" % id, "landmark")


func _show_entry(id: String) -> void:
	_grid.mark([id])
	if id == _shown:
		return
	_shown = id
	var entry: BestiaryEntry = _entries[id]
	_glade.veil(null if entry.is_met else shadow)
	match kind:
		Kind.ANIMALS:
			_notes.describe_species(entry)
			_glade.show_family(_illustrator, id, entry.area, _profile.notes_on(id).friends > 0)
		Kind.LEGENDS:
			_notes.describe_legend(entry)
			_glade.show_legend(_illustrator, id, entry.area)
		Kind.AREAS:
			_notes.describe_area(entry)
			_glade.show_area(_illustrator, id)
