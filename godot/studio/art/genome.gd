@tool
class_name Genome
extends RefCounted
## Something that the art lab can show: where its knobs are, and which sprites they change.

const SPECIES: String = "art/creatures.species"
const AREAS: String = "art/areas.areas"
const TREES: String = "art/plants.trees"
const HERBS: String = "art/plants.herbs"
const AREA_PROPS: String = "art/props/areas.areas"
const TREE_CLIPS: PackedStringArray = ["trunk", "crown"]
## The area in which a plant is grown to be looked at.
const NURSERY: String = "old_oaks"
const WITCH_FILES: PackedStringArray = [
	"art/witch/wardrobe",
	"art/witch/poses",
	"art/witch/body",
	"art/witch/hats",
	"art/witch/clothes",
	"art/witch/brooms",
]

var title: String
var scopes: PackedStringArray
var sets: PackedStringArray
## Laid over the config to put it in a set, as `FILE.KEY=VALUE`.
var settings: PackedStringArray = []
## The clips to show; with none, all.
var clips: PackedStringArray = []
var is_creature: bool = false
## Whether a clip's frames are played in turn, rather than set side by side.
var is_animated: bool = false


func _init(
	called: String = "", knobs: PackedStringArray = [], drawn: PackedStringArray = []
) -> void:
	title = called
	scopes = knobs
	sets = drawn


static func all(content: Content) -> Array[Genome]:
	var genomes: Array[Genome] = []
	for id: String in content.ids(SPECIES):
		genomes.append(of_species(id))
	for id: String in content.ids(AREAS):
		genomes.append(Genome.new("area " + id, [AREAS + "." + id], ["area-" + id]))
	for id: String in content.ids(TREES):
		genomes.append(of_tree(id, NURSERY))
	for id: String in content.ids(HERBS):
		genomes.append(_of_herb(id))
	for id: String in content.ids(AREA_PROPS):
		genomes.append(Genome.new("props " + id, [AREA_PROPS + "." + id], ["props-" + id]))
	for id: String in ["home", "party", "beach", "bedroom"]:
		genomes.append(Genome.new("props " + id, ["art/props/" + id, "art/props/kit"], [id]))
	return genomes + _shared()


static func of_species(id: String) -> Genome:
	var drawn: PackedStringArray = ["creature-" + id, "legend-" + id]
	var genome: Genome = Genome.new("species " + id, [SPECIES + "." + id], drawn)
	genome.is_creature = true
	return genome


static func of_tree(id: String, area: String) -> Genome:
	var genome: Genome = Genome.new("tree " + id, [TREES + "." + id], ["area-" + area])
	genome.settings = ["%s.%s.trees=%s" % [AREAS, area, JSON.stringify([id])]]
	genome.clips = TREE_CLIPS
	return genome


static func _of_herb(id: String) -> Genome:
	var genome: Genome = Genome.new("herb " + id, [HERBS + "." + id], ["area-" + NURSERY])
	var planted: Dictionary = {"trees": [], "undergrowth": [id]}
	genome.settings = ["%s.%s=%s" % [AREAS, NURSERY, JSON.stringify(planted)]]
	genome.clips = ["undergrowth"]
	return genome


static func _shared() -> Array[Genome]:
	var witch: Genome = Genome.new("witch", WITCH_FILES, ["witch"])
	var marks: Genome = Genome.new("marks", ["art/emblems", "art/sigils"], ["marks"])
	witch.is_animated = true
	marks.is_animated = true
	var anatomy: Genome = of_species("wolf")
	anatomy.title = "anatomy"
	anatomy.scopes = ["art/anatomy"]
	var look: Genome = Genome.new("palette and style", ["art/palette", "art/style"], ["home"])
	return [witch, marks, anatomy, look]
