class_name Hud
extends Control
## What she needs at a glance: health, the wave, home, her stack, and where to go.

const HEART: Texture2D = preload("res://assets/baked/icons/heart.png")
const EMPTY_HEART: Texture2D = preload("res://assets/baked/icons/heart_empty.png")
const URGENT_SECONDS: float = 10.0
const URGENT: Color = Color(1.0, 0.45, 0.5)
const ARENA: Dictionary[String, String] = {
	"fighting": "Arena", "won": "Arena: won", "lost": "Arena: lost"
}
const PROMPTS: Dictionary[String, String] = {
	"hat": "Pick up your hat",
	"lift": "Pick up the {animal}'s sigil",
	"leash": "Leash the {animal}",
	"post": "Post the {animal} on guard here",
	"take_relic": "Pick up the relic",
	"give_relic": "Give the legend your relic",
	"crowded": "Too near another sigil",
}

var _night: Night

@onready var stack: IconRow = %Stack
@onready var _title: Control = %Title
@onready var _status: Control = %Status
@onready var _hearts: IconRow = %Hearts
@onready var _blink: TextureProgressBar = %Blink
@onready var _spell: TextureProgressBar = %Spell
@onready var _buffs: Label = %Buffs
@onready var _wave: Label = %Wave
@onready var _countdown: Label = %Countdown
@onready var _next: Label = %Next
@onready var _speakers: SpeakerMeter = %Speakers
@onready var _prompt: Control = %Prompt
@onready var _prompt_key: Label = %PromptKey
@onready var _prompt_words: Label = %PromptWords
@onready var _pointers: Pointers = %Pointers
@onready var _banner: Banner = %Banner
@onready var _hints: Hints = %Hints
@onready var _notice: Label = %Notice


func begin(night: Night, world: World, records: Records) -> void:
	_night = night
	_pointers.world = world
	_spell.texture_under = load("res://assets/baked/icons/%s.png" % night.spell())
	_spell.texture_progress = _spell.texture_under
	_notice.text = records.notice


## Labels and icons redraw only when what they are given differs.
func refresh(seconds: float) -> void:
	var has_begun: bool = _night.countdown() >= 0.0 or _night.is_over() or _night.arena() != ""
	_title.visible = not has_begun
	_notice.visible = not has_begun
	_status.visible = has_begun
	_pointers.visible = has_begun and _night.arena() == ""
	_next.visible = _pointers.visible
	_show_witch()
	_show_wave()
	_show_prompt()
	_speakers.show_health(_night.speakers())
	_pointers.point(_night)
	_banner.run(seconds)
	_hints.refresh(_night, seconds)


func tell(moment: String) -> void:
	_banner.announce(moment, _night)
	_hints.note(moment)


func _show_witch() -> void:
	var hearts: Array[Texture2D] = []
	for heart: int in _night.most_hits():
		hearts.append(HEART if heart < _night.hits() else EMPTY_HEART)
	_hearts.show_icons(hearts)
	_blink.value = _night.blinks()
	_spell.value = _night.spell_readiness()
	_buffs.text = "\n".join(_night.buffs())
	var sigils: Array[Texture2D] = []
	for species: String in _night.stack():
		sigils.push_front(Sigils.of(species))
	stack.show_icons(sigils)


func _show_wave() -> void:
	var left: float = _night.countdown()
	var names: PackedStringArray = _night.next_area()
	if _night.arena() in ARENA:
		_wave.text = tr(ARENA[_night.arena()])
	elif _night.is_over():
		_wave.text = tr("The party's over")
	elif _night.wave() < _night.dawn_wave():
		_wave.text = tr("Wave %d/%d lands in") % [_night.wave() + 1, _night.dawn_wave()]
	elif _night.saw_dawn():
		_wave.text = tr("Wave %d lands in") % (_night.wave() + 1)
	else:
		_wave.text = tr("Dawn in")
	_countdown.visible = left >= 0.0
	_countdown.text = Words.minutes(ceilf(left))
	_countdown.modulate = URGENT if left < URGENT_SECONDS else Color.WHITE
	_next.text = (
		"" if names.is_empty() else tr("Next: %s (%s)") % [tr(names[0]), tr(names[1]).to_lower()]
	)


func _show_prompt() -> void:
	var words: PackedStringArray = _night.sigil_prompt()
	_prompt.visible = not words.is_empty()
	if _prompt.visible:
		_prompt_key.text = Prompts.name_of(&"sigil")
		_prompt_words.text = tr(PROMPTS[words[0]]).format({"animal": tr(words[1]).to_lower()})
