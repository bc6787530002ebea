class_name Hud
extends Control
## What she needs at a glance: health, the wave, home, her stack, and where to go.
## It moves only by the seconds that it is given, so a night always looks the same.

const HEART: Texture2D = preload("res://assets/baked/icons/heart.png")
const EMPTY_HEART: Texture2D = preload("res://assets/baked/icons/heart_empty.png")
## The map lists the rest.
const BUFFS_NAMED: int = 2
## Translated.
const PROMPTS: Dictionary[int, String] = {
	SigilPrompt.TAKE_HAT: "Pick up your hat",
	SigilPrompt.TAKE_SIGIL: "Pick up the {animal}",
	SigilPrompt.TAKE_RUNE: "Leash the {animal}",
	SigilPrompt.POST: "Post the {animal}",
	SigilPrompt.TAKE_RELIC: "Pick up the relic",
	SigilPrompt.GIVE_RELIC: "Give the legend your relic",
	SigilPrompt.TOO_CROWDED: "Too near another sigil",
}

var _seat: Seat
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


func begin(seat: Seat, world: World) -> void:
	_seat = seat
	_night = seat.night()
	_second_shown = -1
	_pointers.world = world
	_spell.texture_under = load("res://assets/baked/icons/%s.png" % seat.spell())
	_spell.texture_progress = _spell.texture_under


## Labels and icons redraw only when what they are given differs.
func refresh(seconds: float) -> void:
	var figures: HudFigures = _seat.figures()
	_show_witch(figures)
	_show_stack(figures)
	_show_prompt(figures.prompt)
	if int(_night.seconds()) != _second_shown:
		_second_shown = int(_night.seconds())
		_clock.text = Words.minutes(_second_shown)
		_show_buffs()
	_wave.show_night(_night, figures)
	_speakers.show_health(figures.speakers, figures.speakers_unbooted)
	_explainer.show_circle(figures.legend, figures.dream)
	tutorial.follow(_seat, seconds)
	_pointers.point(_seat, tutorial.goal, tutorial.goal_icon)
	_banner.run(seconds)


func tell(news: News) -> void:
	_banner.announce(news, _night.wave())


func _show_witch(figures: HudFigures) -> void:
	var hearts: Array[Texture2D] = []
	for heart: int in figures.most_hits:
		hearts.append(HEART if heart < figures.hits else EMPTY_HEART)
	_hearts.show_icons(hearts, figures.hits)
	_rise.value = figures.rise_readiness
	_blink.value = figures.blinks
	_spare_blinks.visible = figures.blinks >= 2.0
	_spare_blinks.text = str(floori(figures.blinks))
	_spell.value = figures.spell_readiness


func _show_stack(figures: HudFigures) -> void:
	var sigils: Array[Texture2D] = []
	for species: String in figures.stack:
		sigils.append(Sigils.of(species))
	_sigils.show_icons(sigils, sigils.size())
	_sigils.visible = not sigils.is_empty()
	_relic.visible = figures.relics > 0
	stack.visible = _sigils.visible or _relic.visible
	var can_cycle: bool = sigils.size() > 1 and Device.last_used != Device.Kind.TOUCH
	_cycle_key.show_action(&"cycle" if can_cycle else &"")


func _show_buffs() -> void:
	var names: Array = _seat.buffs().map(func(buff: Buff) -> String: return buff.name)
	names.reverse()
	_gifts.visible = not names.is_empty()
	var listed: String = ", ".join(names)
	if names.size() > BUFFS_NAMED:
		listed = "%s +%d" % [names[0], names.size() - 1]
	_buffs.text = tr("Gifts: {gifts}").format({"gifts": listed})


func _show_prompt(prompt: SigilPrompt) -> void:
	_prompt.visible = prompt != null
	if prompt:
		var animal: String = Words.within(prompt.animal.name) if prompt.animal else ""
		_prompt_key.show_action(&"" if prompt.action == SigilPrompt.TOO_CROWDED else &"sigil")
		_prompt_words.text = tr(PROMPTS[prompt.action]).format({"animal": animal})
