extends Node
## The sounds of menus and board games, and the bedroom's music whenever no night is showing.
##
## Focus moves, presses, sliders and going back sound by themselves, unless the control is in the
## group `silent` or something calls `play` in the same frame.

## A cue has just begun.
signal played(cue: StringName)

const BUS: StringName = &"Interface"
const SILENT: StringName = &"silent"
const VOICES: int = 6
## A dragged slider ticks no faster than this.
const LEAST_SECONDS_BETWEEN_MOVES: float = 0.045
const FOCUS_ACTIONS: Array[StringName] = [
	&"ui_up", &"ui_down", &"ui_left", &"ui_right", &"ui_focus_next", &"ui_focus_prev"
]

var _sounds: InterfaceSounds
var _packs: PackedStringArray = []
var _clips: Dictionary[StringName, Clip] = {}
## The one that has been playing longest comes first.
var _voices: Array[Voice] = []
## What a control asked for in this frame.
var _suggested: StringName = &""
var _has_played: bool = false
var _is_steering_focus: bool = false
var _seconds_since_move: float = INF

@onready var _indoors: Loops = %Indoors


func _ready() -> void:
	for _voice: int in VOICES:
		_voices.append(Voice.for_this_platform())
		add_child(_voices[-1])
	get_tree().node_added.connect(_listen_to)
	get_viewport().gui_focus_changed.connect(_on_focus_changed)
	get_window().window_input.connect(_on_input)


func _process(delta: float) -> void:
	_seconds_since_move += delta
	if _suggested and not _has_played:
		play(_suggested)
	_suggested = &""
	_has_played = false
	_is_steering_focus = false
	if _sounds != null and not _is_night_showing():
		_indoors.ambience.air = ShelfMusic.air_wanted(get_tree())
		_indoors.follow(delta, 0)
	else:
		_indoors.fade_out(delta)


## Until this, and after `end`, nothing sounds.
func begin(content: Content) -> void:
	for pack: String in _packs:
		content.pack(pack)
	_sounds = InterfaceSounds.of(content)
	_indoors.ambience = Ambience.indoors(content)
	_clips.clear()


## From now on the sounds of a game on the shelf can be played too.
func add_pack(content: Content, pack: String) -> void:
	if not pack in _packs:
		_packs.append(pack)
		begin(content)


func end() -> void:
	_packs.clear()
	_sounds = null
	_indoors.stop()
	for voice: Voice in _voices:
		voice.stop()


## Plays a cue of the `interface` table in config/music/cues.json, or a sound of a game's pack.
func play(cue: StringName) -> void:
	if _sounds == null:
		return
	if not cue in _clips:
		_clips[cue] = _sounds.render(cue)
	if _clips[cue] == null:
		push_error('There is no sound "%s" in config/music/cues.json or a pack that is open.' % cue)
		return
	_voices.append(_voices.pop_front())
	_voices[-1].play(_clips[cue], BUS, _sounds.volume(cue))
	_has_played = true
	played.emit(cue)


func _is_night_showing() -> bool:
	var sounds: Array[Node] = get_tree().get_nodes_in_group(Sound.GROUP)
	return sounds.any(func(sound: Sound) -> bool: return sound.is_visible_in_tree())


func _listen_to(node: Node) -> void:
	var cues: Dictionary[StringName, StringName] = _cues_of(node)
	for event: StringName in cues:
		var listener: Callable = _on_used.bind(node, cues[event])
		# All the others pass one value, which is not needed.
		if event != &"pressed":
			listener = listener.unbind(1)
		if not node.is_connected(event, listener):
			node.connect(event, listener)


## The cue for each of a node's signals.
func _cues_of(node: Node) -> Dictionary[StringName, StringName]:
	if node is BaseButton:
		return {&"pressed": &"press"}
	if node is Slider:
		return {&"value_changed": &"move"}
	if node is TabBar:
		return {&"tab_selected": &"move"}
	if node is ItemList:
		return {&"item_selected": &"move", &"item_activated": &"press"}
	if node is PopupMenu:
		return {&"id_focused": &"move", &"index_pressed": &"press"}
	return {}


func _on_used(node: Node, cue: StringName) -> void:
	# Code sets sliders and tabs too, but then they seldom have the focus.
	var is_by_code: bool = (node is Slider or node is TabBar) and not (node as Control).has_focus()
	if not is_by_code and not node.is_in_group(SILENT):
		_suggest(cue)


func _on_input(event: InputEvent) -> void:
	var focused: Control = get_viewport().gui_get_focus_owner()
	if focused == null or not focused.is_visible_in_tree():
		return
	if event.is_action_pressed(&"ui_cancel") and not focused.is_in_group(SILENT):
		_suggest(&"back")
	for action: StringName in FOCUS_ACTIONS:
		_is_steering_focus = _is_steering_focus or event.is_action_pressed(action, true)


func _on_focus_changed(control: Control) -> void:
	if _is_steering_focus and not control.is_in_group(SILENT):
		_suggest(&"move")


func _suggest(cue: StringName) -> void:
	if cue != &"move":
		_suggested = cue
	elif not _suggested and _seconds_since_move >= LEAST_SECONDS_BETWEEN_MOVES:
		_suggested = cue
		_seconds_since_move = 0.0
