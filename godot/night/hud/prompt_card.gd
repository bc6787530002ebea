class_name PromptCard
extends PanelContainer
## What the sigil button will do, and what she would gain and lose by it.

## Translated.
const DEEDS: Dictionary[int, String] = {
	SigilPrompt.TAKE_HAT: "Pick up your hat",
	SigilPrompt.TAKE_SIGIL: "Pick up the {animal}, {role}",
	SigilPrompt.TAKE_RUNE: "Leash the {animal}, {role}",
	SigilPrompt.POST: "Post the {animal}",
	SigilPrompt.MOVE_IN: "Make the {animal} a resident",
	SigilPrompt.GIVE_DREAM: "Give the legend its dream",
	SigilPrompt.TAKE_RELIC: "Pick up the relic",
	SigilPrompt.GIVE_RELIC: "Give the legend your relic",
	SigilPrompt.TOO_CROWDED: "Too near another sigil",
	SigilPrompt.CALL_WAVE: "Call the wave now, for hype",
	SigilPrompt.GATE: "Take the gate: {area}",
	SigilPrompt.GATE_HOME: "Take the gate home",
}
## She could do these almost anywhere, so they are offered only once she has stopped.
const ANYWHERE: Array[int] = [SigilPrompt.POST, SigilPrompt.MOVE_IN, SigilPrompt.TOO_CROWDED]
const TAKING: Array[int] = [SigilPrompt.TAKE_RUNE, SigilPrompt.TAKE_SIGIL]
const SECONDS_TO_SETTLE: float = 0.8

var _seconds_at_rest: float = 0.0

@onready var _key: KeyCap = %PromptKey
@onready var _deed: Label = %PromptWords
@onready var _role: TextureRect = %PromptRole
@onready var _gain: Label = %Gain
@onready var _duet: Label = %Duet
@onready var _loss: Label = %Loss


## Counts the time that she has been still, and gives whether that is long enough to offer anything.
func wait(is_at_rest: bool, seconds: float) -> bool:
	_seconds_at_rest = _seconds_at_rest + seconds if is_at_rest else 0.0
	return _seconds_at_rest >= SECONDS_TO_SETTLE


## If it `is_terse`, it keeps to one line.
func show_prompt(figures: HudFigures, is_terse: bool) -> void:
	var prompt: SigilPrompt = figures.prompt
	var has_settled: bool = _seconds_at_rest >= SECONDS_TO_SETTLE
	visible = prompt != null and (has_settled or not _can_wait(prompt, figures, is_terse))
	if not visible:
		return
	var blanks: Dictionary = {"area": tr(prompt.area_name)}
	_role.visible = prompt.action in TAKING
	if prompt.animal:
		blanks["animal"] = Words.within(prompt.animal.name)
		blanks["role"] = Roles.one(prompt.animal.role)
		_role.texture = Roles.ICONS[prompt.animal.role]
	_key.show_action(&"" if prompt.action == SigilPrompt.TOO_CROWDED else &"sigil")
	_deed.text = tr(DEEDS[prompt.action]).format(blanks)
	_write(_gain, "" if is_terse else _gain_of(prompt))
	_write(_duet, "" if is_terse else _duet_of(prompt))
	_write(_loss, "" if is_terse else _loss_of(prompt))


## Has it wait afresh before it offers to post, so that a second press does not undo the first.
func hold_back() -> void:
	_seconds_at_rest = -SECONDS_TO_SETTLE


## In a fight she flies over many a rune, and wants one only if she has room for it or stops.
func _can_wait(prompt: SigilPrompt, figures: HudFigures, is_terse: bool) -> bool:
	var is_in_passing: bool = is_terse and not figures.is_at_rest
	return prompt.action in ANYWHERE or (is_in_passing and prompt.displaced != null)


func _gain_of(prompt: SigilPrompt) -> String:
	if prompt.action == SigilPrompt.MOVE_IN:
		return tr("It guards, lends its gift, and opens a gate for when you are aloft")
	if prompt.gift == null or not prompt.action in TAKING:
		return ""
	if prompt.is_a_baby:
		var words: String = tr("A baby never fights. Berries grow it, and it gives {gift}")
		return words.format({"gift": prompt.gift.name})
	return Words.explained(prompt.gift)


func _duet_of(prompt: SigilPrompt) -> String:
	if prompt.duet == null:
		return ""
	var partner: String = Words.within(prompt.duet.partner.name)
	var words: String = tr("Duet with your {partner}, as adults: {text}")
	return words.format({"partner": partner, "text": prompt.duet.effect.text})


func _loss_of(prompt: SigilPrompt) -> String:
	if prompt.displaced == null:
		return ""
	var blanks: Dictionary = {"animal": Words.within(prompt.displaced.name)}
	if prompt.lost_gift == null:
		return tr("Your {animal} stays here").format(blanks)
	blanks["gift"] = prompt.lost_gift.name
	return tr("Your {animal} stays here, and {gift} with it").format(blanks)


func _write(line: Label, words: String) -> void:
	line.text = words
	line.visible = not words.is_empty()
