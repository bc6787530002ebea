class_name Hud
extends Control
## What she needs at a glance: health, the wave, home, her stack, and where to go.
## It moves only by the seconds that it is given, so a night always looks the same.

const HEART: Texture2D = preload("res://assets/baked/icons/heart.png")
const EMPTY_HEART: Texture2D = preload("res://assets/baked/icons/heart_empty.png")
## The map lists the rest.
const BUFFS_NAMED: int = 2
const PROMPTS: Dictionary[String, String] = {
	"hat": "Pick up your hat",
	"lift": "Pick up the {animal}",
	"leash": "Leash the {animal}",
	"post": "Post the {animal}",
	"take_relic": "Pick up the relic",
	"give_relic": "Give the legend your relic",
	"crowded": "Too near another sigil",
}

var _night: Night
var _second_shown: int = -1

## The panel that a finger taps to cycle the stack.
@onready var stack: Control = %Carried
## It shows only once it is given a game.
@onready var tutorial: Tutorial = %Tutorial
@onready var _hearts: IconRow = %Hearts
@onready var _rise: TextureProgressBar = %Rise
@onready var _blink: TextureProgressBar = %Blink
@onready var _spare_blinks: Label = %SpareBlinks
@onready var _spell: TextureProgressBar = %Spell
@onready var _sigils: IconRow = %Stack
@onready var _relic: Control = %Relic
@onready var _cycle_key: KeyCap = %CycleKey
@onready var _gifts: Control = %Gifts
@onready var _buffs: Label = %Buffs
@onready var _wave: WavePlaque = %Wave
@onready var _clock: Label = %Clock
@onready var _speakers: SpeakerMeter = %Speakers
@onready var _prompt: Control = %Prompt
@onready var _prompt_key: KeyCap = %PromptKey
@onready var _prompt_words: Label = %PromptWords
@onready var _explainer: Explainer = %Explainer
@onready var _pointers: Pointers = %Pointers
@onready var _banner: Banner = %Banner


func _ready() -> void:
	_pointers.panels.assign(find_children("*", "PanelContainer"))


func begin(night: Night, world: World) -> void:
	_night = night
	_second_shown = -1
	_pointers.world = world
	_spell.texture_under = load("res://assets/baked/icons/%s.png" % night.spell())
	_spell.texture_progress = _spell.texture_under


## Labels and icons redraw only when what they are given differs.
func refresh(seconds: float) -> void:
	_show_witch()
	_show_stack()
	_show_prompt()
	if int(_night.seconds()) != _second_shown:
		_second_shown = int(_night.seconds())
		_clock.text = Words.minutes(_second_shown)
		_show_buffs()
	_wave.show_night(_night)
	_speakers.show_health(_night.speakers())
	_explainer.show_circle(_night.circle())
	tutorial.follow(_night, seconds, _explainer.visible)
	_pointers.point(_night, tutorial.goal, tutorial.goal_icon)
	_banner.run(seconds)


func tell(moment: String) -> void:
	_banner.announce(moment, _night)
	tutorial.note(moment)


func _show_witch() -> void:
	var hearts: Array[Texture2D] = []
	for heart: int in _night.most_hits():
		hearts.append(HEART if heart < _night.hits() else EMPTY_HEART)
	_hearts.show_icons(hearts, _night.hits())
	_rise.value = _night.rise_readiness()
	_blink.value = _night.blinks()
	_spare_blinks.visible = _night.blinks() >= 2.0
	_spare_blinks.text = str(floori(_night.blinks()))
	_spell.value = _night.spell_readiness()


func _show_stack() -> void:
	var sigils: Array[Texture2D] = []
	for species: String in _night.stack():
		sigils.push_front(Sigils.of(species))
	_sigils.show_icons(sigils, sigils.size())
	_sigils.visible = not sigils.is_empty()
	_relic.visible = _night.relics() > 0
	stack.visible = _sigils.visible or _relic.visible
	var can_cycle: bool = sigils.size() > 1 and Device.last_used != Device.Kind.TOUCH
	_cycle_key.show_action(&"cycle" if can_cycle else &"")


func _show_buffs() -> void:
	var names: Array = _night.buffs().map(func(buff: Dictionary) -> String: return buff["name"])
	names.reverse()
	_gifts.visible = not names.is_empty()
	var listed: String = ", ".join(names)
	if names.size() > BUFFS_NAMED:
		listed = "%s +%d" % [names[0], names.size() - 1]
	_buffs.text = tr("Gifts: {gifts}").format({"gifts": listed})


func _show_prompt() -> void:
	var words: PackedStringArray = _night.sigil_prompt()
	_prompt.visible = not words.is_empty()
	if _prompt.visible:
		_prompt_key.show_action(&"" if words[0] == "crowded" else &"sigil")
		_prompt_words.text = tr(PROMPTS[words[0]]).format({"animal": Words.within(words[1])})
