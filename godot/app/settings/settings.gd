extends StoredSettings
## The `Settings` autoload. Rust keeps and checks the values; this applies those that belong to no
## one screen, and stores them soon after each change.

## A control may have another name now: she has rebound it, or has taken up another device.
signal prompts_changed

## A slider that is being dragged is not written at every notch.
const SECONDS_BEFORE_WRITING: float = 0.4
## A restore leaves these as they are.
const OF_THE_WINDOW: Array[StringName] = [
	&"window_mode", &"window_width", &"window_height", &"window_maximised"
]

var frame_pace: FramePace = FramePace.new()

var _lettering: Lettering = Lettering.new()
## The kind of device and the pad's maker that prompts were last named for.
var _named_for: Vector2i
## Each bus's level in the mix, which its setting turns down from.
var _levels: Array[float] = []
var _seconds_until_writing: float = 0.0
var _volume_before_muting: float = 1.0


func _ready() -> void:
	for bus: int in AudioServer.bus_count:
		_levels.append(AudioServer.get_bus_volume_linear(bus))
	read()
	if WindowSize.is_ours_to_choose():
		add_child(WindowSize.new(self))
	add_child(GameWindow.new(self))
	add_child(Trackpad.new())
	add_to_group(StoredFiles.KEEPERS)
	_apply()
	changed.connect(_on_changed)
	Input.joy_connection_changed.connect(Device.look_for_pads.unbind(2))
	Device.look_for_pads()


func _process(delta: float) -> void:
	if _named_for != Vector2i(Device.last_used, Device.pad_maker):
		_named_for = Vector2i(Device.last_used, Device.pad_maker)
		prompts_changed.emit()
	if _seconds_until_writing > delta:
		_seconds_until_writing -= delta
	else:
		store()


func _input(event: InputEvent) -> void:
	Device.notice(event)


func _exit_tree() -> void:
	store()


## Takes up what is stored, which another copy or a restore may have changed.
func read_afresh() -> void:
	var before: Dictionary[StringName, Variant] = {}
	for setting: StringName in OF_THE_WINDOW:
		before[setting] = get(setting)
	read()
	# The window is as she has it now, and a page could not change that unasked.
	for setting: StringName in before:
		set(setting, before[setting])
	_seconds_until_writing = 0.0


## Stores any change now.
func store() -> void:
	if _seconds_until_writing > 0.0:
		_seconds_until_writing = 0.0
		write()


## Muting is the master volume at nothing, so it lasts, and the settings can undo it.
func toggle_mute() -> void:
	if master_volume > 0.0:
		_volume_before_muting = master_volume
		master_volume = 0.0
	else:
		master_volume = _volume_before_muting


func _on_changed() -> void:
	_apply()
	_seconds_until_writing = SECONDS_BEFORE_WRITING


func _apply() -> void:
	for bus: int in _levels.size():
		var volume: float = get(AudioServer.get_bus_name(bus).to_lower() + "_volume")
		# Squared, so that half way sounds about half as loud.
		AudioServer.set_bus_volume_linear(bus, _levels[bus] * volume * volume)
	_lettering.apply(text_size, plain_font)
	frame_pace.apply(vsync, frame_cap)
	if Bindings.apply(self):
		prompts_changed.emit()
