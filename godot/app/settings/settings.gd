extends StoredSettings
## The `Settings` autoload. Rust keeps and checks the values; this applies those that belong to no
## one screen, and stores them soon after each change.

## A slider that is being dragged is not written at every notch.
const SECONDS_BEFORE_WRITING: float = 0.4

var _lettering: Lettering = Lettering.new()
## Each bus's level in the mix, which its setting turns down from.
var _levels: Array[float] = []
var _seconds_until_writing: float = 0.0
var _volume_before_muting: float = 1.0


func _ready() -> void:
	for bus: int in AudioServer.bus_count:
		_levels.append(AudioServer.get_bus_volume_linear(bus))
	read()
	add_child(GameWindow.new(self))
	add_child(Trackpad.new())
	add_to_group(StoredFiles.KEEPERS)
	_apply()
	changed.connect(_on_changed)


func _process(delta: float) -> void:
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
	var mode_before: int = window_mode
	read()
	# The window is as she has it now, and a page could not change that unasked.
	window_mode = mode_before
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
	Bindings.apply(self)
