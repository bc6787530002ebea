class_name CausewayPauseCard
extends CausewayCard
## Stops the run, and offers the ways out of it.

signal sheet_wanted
signal settings_wanted
signal leave_wanted
signal end_wanted
## `action` is `skip` or `concede`.
signal acted(action: String)

@onready var _give_up: Button = %GiveUp


func _ready() -> void:
	super()
	(%Resume as Button).pressed.connect(hide)
	(%Sheet as Button).pressed.connect(sheet_wanted.emit)
	(%Settings as Button).pressed.connect(settings_wanted.emit)
	(%Mute as Button).pressed.connect(Settings.toggle_mute)
	(%Skip as Button).pressed.connect(_act.bind("skip"))
	(%Concede as Button).pressed.connect(_act.bind("concede"))
	(%Leave as Button).pressed.connect(leave_wanted.emit)
	_give_up.pressed.connect(_on_give_up)
	Settings.changed.connect(_word_mute)
	_word_mute()


func open(run: CausewayRun) -> void:
	var is_played: bool = not run.is_watched()
	var is_tutorial: bool = run.lesson(Device.last_used) != null
	var is_asked: bool = run.dialog() != null
	(%Skip as Control).visible = is_played and is_tutorial and not is_asked
	(%Concede as Control).visible = (
		is_played and run.place() == CausewayRun.PLACE_FIDCHELL and not is_asked
	)
	# Translated.
	(%Leave as Button).text = "Save and leave" if is_played else "Leave"
	(%Hints as CausewayHints).show_controls()
	_give_up.visible = is_played
	_appear()
	(%Resume as Control).grab_focus()


func _act(action: String) -> void:
	hide()
	acted.emit(action)


func _on_give_up() -> void:
	var text: String = tr("It ends here, and counts toward your records. You can undo this.")
	if await Question.ask(self, tr("Give up this run?"), text, tr("Give it up"), tr("Keep it")):
		end_wanted.emit()


func _word_mute() -> void:
	# Translated.
	(%Mute as Button).text = "Mute" if Settings.master_volume > 0.0 else "Unmute"
