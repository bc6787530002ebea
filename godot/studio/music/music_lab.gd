@tool
class_name MusicLab
extends Lab
## Plays the set or any section of it, part by part, and any sound effect or ambience.

const PART_ROW: PackedScene = preload("res://godot/studio/music/part_row.tscn")
const WHOLE_SET: String = "The whole set"
const SECTIONS: String = "music/set.sections"
const PARTS: String = "music/parts.parts"

var audition: Audition

## Every part that has been heard keeps its row, and so its switches. Only those playing are shown.
var _rows: Dictionary[String, PartRow] = {}

@onready var sections: ItemList = %Sections
@onready var play_button: Button = %Play
@onready var cues: ItemList = %Cues
@onready var clip_player: AudioStreamPlayer = %Clip
@onready var level: ProgressBar = %Level
@onready var _music: AudioStreamPlayer = %Music
@onready var _seed: LineEdit = %Seed
@onready var _wave: SpinBox = %Wave
@onready var _near: Container = %Near
@onready var _place: Label = %Place
@onready var _parts: Container = %Parts
@onready var _species: Choices = %Species
@onready var _age: Choices = %Age
@onready var _ambiences: ItemList = %Ambiences
@onready var _knobs: KnobList = %Knobs


func _ready() -> void:
	_age.offer(Pose.levels())
	sections.item_selected.connect(_on_section_chosen.unbind(1))
	_seed.text_submitted.connect(_cue_up.unbind(1))
	_wave.value_changed.connect(_cue_up.unbind(1))
	for box: CheckBox in _near.get_children():
		box.toggled.connect(_cue_up.unbind(1))
	play_button.toggled.connect(_on_play_toggled)
	cues.item_selected.connect(_play_cue)
	_ambiences.item_selected.connect(_play_ambience)
	visibility_changed.connect(_fall_silent)


func _exit_tree() -> void:
	_fall_silent()


func refresh() -> void:
	var former: String = _section()
	var names: PackedStringArray = PackedStringArray([WHOLE_SET]) + workshop.content.ids(SECTIONS)
	_fill(sections, names)
	sections.select(maxi(names.find(former), 0))
	_fill(cues, Audition.cues() + workshop.content.ids("music/cues.interface"))
	_fill(_ambiences, Audition.ambiences(workshop.content))
	_species.offer(workshop.content.ids("music/voices.species"))
	_cue_up()


func play(_seconds: float) -> void:
	if _music.playing:
		var queue: AudioStreamGeneratorPlayback = _music.get_stream_playback()
		var samples: PackedVector2Array = audition.render(queue.get_frames_available())
		queue.push_buffer(samples)
		_meter(samples)
		_show_block()


## The row of a part that has been heard.
func row_of(part: String) -> PartRow:
	return _rows[part]


func _section() -> String:
	var selected: PackedInt32Array = sections.get_selected_items()
	return sections.get_item_text(selected[0]) if selected and selected[0] > 0 else ""


func _on_section_chosen() -> void:
	_knobs.scopes = [SECTIONS + "." + _section() if _section() else "music/set"]
	_cue_up()


func _cue_up() -> void:
	var near: PackedStringArray = []
	for box: CheckBox in _near.get_children():
		if box.button_pressed:
			near.append(box.name.to_snake_case())
	var rate: int = int((_music.stream as AudioStreamGenerator).mix_rate)
	audition = Audition.of(workshop.content, _seed.text, int(_wave.value), _section(), near, rate)
	_apply_switches()
	# The first block is chosen when its first sample is asked for.
	audition.render(1)
	_show_block()


func _show_block() -> void:
	_place.text = "%s\nSection: %s" % [audition.place(), audition.section()]
	var playing: PackedStringArray = audition.parts()
	for part: String in playing:
		if part not in _rows:
			_add_row(part)
	for part: String in _rows:
		var row: PartRow = _rows[part]
		row.visible = part in playing or row.solo.button_pressed


func _add_row(part: String) -> void:
	var row: PartRow = PART_ROW.instantiate()
	_parts.add_child(row)
	row.title.text = part
	row.title.pressed.connect(func() -> void: _knobs.scopes = [PARTS + "." + part])
	row.mute.toggled.connect(_apply_switches.unbind(1))
	row.solo.toggled.connect(_apply_switches.unbind(1))
	_rows[part] = row


func _apply_switches() -> void:
	var soloists: Array = _rows.keys().filter(
		func(part: String) -> bool: return _rows[part].solo.button_pressed
	)
	var silent: PackedStringArray = []
	for part: String in workshop.content.ids(PARTS):
		var is_muted: bool = part in _rows and _rows[part].mute.button_pressed
		if is_muted or (soloists and part not in soloists):
			silent.append(part)
	audition.mute(silent)


func _meter(samples: PackedVector2Array) -> void:
	if samples:
		var peak: float = 0.0
		for sample: Vector2 in samples:
			peak = maxf(peak, absf(sample.x))
		level.value = peak


func _on_play_toggled(is_on: bool) -> void:
	play_button.text = "Stop" if is_on else "Play"
	_music.playing = is_on and audition != null
	level.value = 0.0


func _play_cue(index: int) -> void:
	var cue: String = cues.get_item_text(index)
	_knobs.scopes = ["music/cues", "music/voices"]
	if index < Audition.cues().size():
		_play_clip(Audition.cue(workshop.content, cue, _species.chosen, _age.selected))
	else:
		_play_clip(InterfaceSounds.of(workshop.content).render(cue))


func _play_ambience(index: int) -> void:
	_knobs.scopes = ["music/ambience"]
	_play_clip(Audition.ambience(workshop.content, _ambiences.get_item_text(index)))


func _play_clip(clip: Clip) -> void:
	clip_player.stream = clip.stream(0.0)
	clip_player.play()


func _fall_silent() -> void:
	play_button.button_pressed = false
	clip_player.stop()


func _fill(list: ItemList, names: PackedStringArray) -> void:
	list.clear()
	for each: String in names:
		list.add_item(each)
