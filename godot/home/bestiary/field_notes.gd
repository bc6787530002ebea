class_name FieldNotes
extends VBoxContainer
## The words of a bestiary entry.

const ICON: String = "res://assets/baked/icons/%s.png"
## Translated.
const TRAITS: Dictionary[String, String] = {
	"flier": "Flier: hard to bite.",
	"armoured": "Armoured: shrugs off shots.",
	"swarm": "Swarm: suffers from anything that covers an area.",
	"heavy": "Heavy: cannot be knocked back, and is barely slowed.",
	"nimble": "Nimble: sidesteps shots.",
	"burrower": "Burrower: untouchable until it comes up.",
}
## Translated.
const BUILDS: Dictionary[String, String] = {
	"light": "Weak, but many.", "medium": "Of middling strength.", "strong": "Few, but mighty."
}
## Translated.
const ATTACKS: Dictionary[String, String] = {
	"melee": "Fights up close.",
	"shot": "Shoots from afar.",
	"lob": "Lobs from afar.",
	"beam": "Sweeps a beam.",
	"pulse": "Strikes all round it.",
	"charge": "Charges across the country.",
}
const LINE: PackedScene = preload("res://godot/home/bestiary/note_line.tscn")

var _profile: Profile
var _species: Dictionary[String, BestiaryEntry] = {}
var _areas: Dictionary[String, BestiaryEntry] = {}

@onready var _title: Label = %Title
@onready var _lines: Container = %Lines


func begin(profile: Profile) -> void:
	_profile = profile
	for entry: BestiaryEntry in profile.species_entries():
		_species[entry.id] = entry
	for entry: BestiaryEntry in profile.area_entries():
		_areas[entry.id] = entry


func describe_species(entry: BestiaryEntry) -> void:
	if not _open(entry, tr(entry.name)):
		_write(tr("Land near one to meet it. Its home: %s.") % _area_name(entry.area))
		return
	var notes: SpeciesNotes = _profile.notes_on(entry.id)
	var roles: Dictionary = {
		"role": Roles.one(notes.animal.role), "counters": Roles.many(notes.animal.weakness)
	}
	_write_gift(notes)
	_write(
		tr("It is {role}, and {counters} counter it.").format(roles), Roles.ICONS[notes.animal.role]
	)
	for duet: Duet in notes.duets:
		var blanks: Dictionary = {
			"partner": _name_if_met(duet.partner), "effect": Words.explained(duet.effect)
		}
		_write(tr("Duet with {partner}. {effect}").format(blanks), load(ICON % "duet"))
	var manner: String = "%s %s" % [tr(BUILDS[notes.build]), tr(ATTACKS[notes.attack])]
	_write("%s %s" % [manner, tr("Home: %s.") % _area_name(entry.area)])
	for id: String in notes.traits:
		_write(tr(TRAITS[id]), load(ICON % id))
	_write(tr("Won over: %d.") % notes.friends)


func describe_legend(entry: BestiaryEntry) -> void:
	if not _open(entry, tr("Legendary %s") % Words.within(entry.name)):
		_write(tr("It sleeps in a stone circle. Its home: %s.") % _area_name(entry.area))
		return
	var notes: SpeciesNotes = _profile.notes_on(entry.id)
	_write("%s %s" % [tr(ATTACKS[notes.legend_attack]), tr("Home: %s.") % _area_name(entry.area)])
	_write_weakness(notes.animal)
	_write_gift(notes)


func describe_area(entry: BestiaryEntry) -> void:
	if not _open(entry, tr(entry.name)):
		_write(tr("Land there to add it to the book."))
		return
	var native: BestiaryEntry = _species[entry.species]
	if not native.is_met:
		_write(tr("You have yet to meet what lives here."))
		return
	_write(tr("Home of the %s.") % Words.within(native.name), Sigils.of(native.id))
	_write_gift(_profile.notes_on(native.id))


func _write_gift(notes: SpeciesNotes) -> void:
	if notes.gift:
		var words: String = tr("Its gift is %s: %s") % [notes.gift.name, notes.gift.text]
		_write(words, Sigils.of(notes.animal.id))


func _write_weakness(animal: Animal) -> void:
	var words: String = tr("Its heart opens soonest to {counters}.")
	_write(words.format({"counters": Roles.many(animal.weakness)}), Roles.ICONS[animal.weakness])


## Clears the notes. False if she has not met the entry.
func _open(entry: BestiaryEntry, title: String) -> bool:
	for line: Node in _lines.get_children():
		line.free()
	_title.text = title if entry.is_met else tr("Not met yet")
	return entry.is_met


func _write(words: String, icon: Texture2D = null) -> void:
	var line: Node = LINE.instantiate()
	(line.get_node(^"Icon") as TextureRect).texture = icon
	(line.get_node(^"Icon") as TextureRect).visible = icon != null
	(line.get_node(^"Words") as Label).text = words
	_lines.add_child(line)


func _area_name(id: String) -> String:
	return tr(_areas[id].name) if id in _areas else tr("unknown")


func _name_if_met(animal: Animal) -> String:
	if not _species[animal.id].is_met:
		return tr("one that you have yet to meet")
	return tr("the {animal}").format({"animal": Words.within(animal.name)})
