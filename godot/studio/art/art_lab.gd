@tool
class_name ArtLab
extends Lab
## Shows everything that one genome draws, beside its knobs.

const CARD: PackedScene = preload("res://godot/studio/art/card.tscn")
const ROW: PackedScene = preload("res://godot/studio/art/row.tscn")

## The title of the genome that is shown.
@export var chosen: String = "species fox"

var _genomes: Array[Genome] = []
var _genome: Genome
var _easel: Easel = Easel.new()

@onready var knobs: KnobList = %Knobs
@onready var night_light: CheckBox = %Night
@onready var _filter: LineEdit = %Filter
@onready var _list: ItemList = %Genomes
@onready var _season: Choices = %Season
@onready var _face: Choices = %Face
@onready var _heading: HSlider = %Heading
@onready var _dressed: CheckBox = %Dressed
@onready var _running: CheckBox = %Running
@onready var _zoom: SpinBox = %Zoom
@onready var _status: Label = %Status
@onready var _backdrop: ColorRect = %Backdrop
@onready var _gallery: Container = %Gallery


func _ready() -> void:
	_season.offer(Exhibit.SEASONS)
	_face.offer(Pose.faces())
	_easel.arrived.connect(_hang)
	_filter.text_changed.connect(_list_genomes.unbind(1))
	_list.item_selected.connect(func(index: int) -> void: choose(_list.get_item_text(index)))
	for box: CheckBox in [night_light, _dressed, _running]:
		box.toggled.connect(_hang.unbind(1))
	for list: Choices in [_season, _face]:
		list.item_selected.connect(_hang.unbind(1))
	for dial: Range in [_heading, _zoom]:
		dial.value_changed.connect(_hang.unbind(1))


func refresh() -> void:
	_genomes = Genome.all(workshop.content)
	choose(chosen)


func play(_seconds: float) -> void:
	_easel.work()
	_status.text = "Baking..." if _easel.is_busy() else _easel.book.problem


func is_settled() -> bool:
	return super() and not _easel.is_busy()


## Shows the genome of that title, or if there is none, the first.
func choose(title: String) -> void:
	var index: int = _genomes.find_custom(func(each: Genome) -> bool: return each.title == title)
	_genome = _genomes[maxi(index, 0)]
	chosen = _genome.title
	_list_genomes()
	knobs.scopes = _genome.scopes
	_easel.order(workshop.content, _genome.sets, _genome.settings)


func exhibits() -> Array[Node]:
	return _gallery.find_children("Exhibit", "", true, false)


func _list_genomes() -> void:
	_list.clear()
	for genome: Genome in _genomes:
		if _filter.text.is_empty() or genome.title.containsn(_filter.text.strip_edges()):
			var index: int = _list.add_item(genome.title)
			if genome.title == chosen:
				_list.select(index)


func _hang() -> void:
	if _easel.book == null:
		return
	_easel.book.light(night_light.button_pressed, _season.selected)
	_backdrop.color = _easel.book.backdrop()
	for control: Control in [_face, _heading, _dressed, _running]:
		control.visible = _genome.is_creature
	for row: Node in _gallery.get_children():
		row.free()
	if _genome.is_creature:
		_hang_creature()
	else:
		_hang_clips()


func _hang_creature() -> void:
	const RUN: float = 12.0
	for level: int in Pose.levels().size():
		var row: Container = _add_row()
		for action: int in Pose.actions().size():
			var pose: Pose = Pose.new()
			pose.level = level
			pose.action = action
			pose.face = _face.selected
			pose.heading = _heading.value
			pose.is_dressed = _dressed.button_pressed
			if _running.button_pressed:
				pose.speed = RUN
			var caption: String = (
				"%s %s" % [Pose.levels()[level], Pose.actions()[action].to_lower()]
			)
			_add_card(row, caption).show_pose(_easel.book, pose)


func _hang_clips() -> void:
	var row: Container = _add_row()
	for clip: String in _genome.clips if _genome.clips else _easel.book.clips():
		if clip == Genome.TREE_CLIPS[1]:
			continue
		var is_tree: bool = clip == Genome.TREE_CLIPS[0]
		var layers: PackedStringArray = Genome.TREE_CLIPS if is_tree else PackedStringArray([clip])
		if _genome.is_animated:
			_add_card(row, clip).show_clips(_easel.book, layers, Exhibit.EVERY_FRAME)
			continue
		for frame: int in _easel.book.frames(clip):
			var caption: String = "%s %d" % ["tree" if is_tree else clip, frame]
			_add_card(row, caption).show_clips(_easel.book, layers, frame)


func _add_row() -> Container:
	var row: Container = ROW.instantiate()
	_gallery.add_child(row)
	return row


func _add_card(row: Container, caption: String) -> Exhibit:
	var card: Control = CARD.instantiate()
	row.add_child(card)
	(card.get_node(^"Caption") as Label).text = caption
	var exhibit: Exhibit = card.get_node(^"Exhibit")
	exhibit.zoom = int(_zoom.value)
	return exhibit
