class_name Bindings
## Which controls do what. An action has two slots on the keys and mouse, and two on a pad.
##
## Nobody can lock themselves out: the menus' own actions are never rebound, Escape and Start always
## pause, and no change leaves an action that she needs without a control.

enum Outcome { DONE, SWAPPED, TAKEN, FIXED, NEEDED, STEERS }

const SLOTS: int = 2
## A board is steered as a menu is, so its own actions cannot have these controls.
const MENU_STEERING: Array[StringName] = [
	&"ui_accept", &"ui_cancel", &"ui_left", &"ui_right", &"ui_up", &"ui_down"
]


## Brings the input map into line with the settings. False if it already was.
static func apply(settings: StoredSettings) -> bool:
	var has_changed: bool = false
	for action: StringName in Schemes.all_actions():
		if not InputMap.has_action(action):
			InputMap.add_action(action, Schemes.declared(action).deadzone)
		var events: Array[InputEvent] = _defaults(action)
		if settings.is_rebound(action):
			events = settings.bound(action)
			if _keeps_defaults(action):
				events = _with_defaults_first(action, events)
		elif not _keeps_defaults(action):
			events = _without_those_taken(settings, action, events)
		if not _are_alike(events, InputMap.action_get_events(action)):
			InputMap.action_erase_events(action)
			Input.action_release(action)
			for event: InputEvent in events:
				InputMap.action_add_event(action, event)
			has_changed = true
	return has_changed


static func is_on_pad(event: InputEvent) -> bool:
	return event is InputEventJoypadButton or event is InputEventJoypadMotion


## What is in an action's slots on a pad, or on the keys and mouse.
static func controls(action: StringName, on_pad: bool) -> Array[InputEvent]:
	return _only(InputMap.action_get_events(action), on_pad)


static func is_fixed(action: StringName, slot: int, on_pad: bool) -> bool:
	return _keeps_defaults(action) and slot < _only(_defaults(action), on_pad).size()


## The action of a scheme that has a control; empty if none has.
static func holder_of(control: InputEvent, scheme: Dictionary) -> StringName:
	for action: StringName in scheme:
		if _slot_of(control, action) >= 0:
			return action
	return &""


## Puts a control in a slot. An action that had it gets what was in the slot instead.
static func bind(
	settings: StoredSettings, action: StringName, slot: int, control: InputEvent
) -> Outcome:
	var on_pad: bool = is_on_pad(control)
	var holder: StringName = holder_of(control, Schemes.of(action))
	var from: int = _slot_of(control, holder) if holder else -1
	if is_fixed(action, slot, on_pad) or is_fixed(holder, from, on_pad):
		return Outcome.FIXED
	if Schemes.is_steered_as_a_menu(action) and _steers_a_board(control):
		return Outcome.STEERS
	var mine: Array[InputEvent] = controls(action, on_pad)
	mine.resize(SLOTS)
	var displaced: InputEvent = mine[slot]
	var outcome: Outcome = Outcome.DONE
	if holder == action:
		mine[from] = displaced
	elif holder:
		var theirs: Array[InputEvent] = controls(holder, on_pad)
		if displaced == null and theirs.size() == 1 and _is_needed(holder, on_pad):
			return Outcome.NEEDED
		theirs[from] = displaced
		_store(settings, holder, on_pad, theirs)
		outcome = Outcome.SWAPPED if displaced else Outcome.TAKEN
	mine[slot] = control
	_store(settings, action, on_pad, mine)
	return outcome


static func clear(settings: StoredSettings, action: StringName, slot: int, on_pad: bool) -> Outcome:
	var mine: Array[InputEvent] = controls(action, on_pad)
	if is_fixed(action, slot, on_pad):
		return Outcome.FIXED
	if slot < mine.size():
		if mine.size() == 1 and _is_needed(action, on_pad):
			return Outcome.NEEDED
		mine.remove_at(slot)
		_store(settings, action, on_pad, mine)
	return Outcome.DONE


static func reset(settings: StoredSettings, scheme: Dictionary, on_pad: bool) -> void:
	for action: StringName in scheme:
		_store(settings, action, on_pad, _only(_defaults(action), on_pad))


## Such an action has them in its first slots.
static func _keeps_defaults(action: StringName) -> bool:
	var declared: GameControl = Schemes.declared(action)
	return declared.is_fixed if declared else action == &"pause"


## The keys need nothing for aiming, since the cursor does it.
static func _is_needed(action: StringName, on_pad: bool) -> bool:
	return not _only(_defaults(action), on_pad).is_empty()


static func _steers_a_board(control: InputEvent) -> bool:
	var press: InputEvent = control.duplicate()
	if press is InputEventKey:
		# The menus know their keys by name, and these are in the same place on every layout.
		(press as InputEventKey).keycode = (press as InputEventKey).physical_keycode
	return MENU_STEERING.any(func(action: StringName) -> bool: return press.is_action(action, true))


static func _with_defaults_first(action: StringName, bound: Array[InputEvent]) -> Array[InputEvent]:
	var defaults: Array[InputEvent] = _defaults(action)
	var is_new: Callable = func(event: InputEvent) -> bool: return not defaults.any(event.is_match)
	defaults.append_array(bound.filter(is_new))
	return defaults


## A control that she chose may since have become another action's default.
static func _without_those_taken(
	settings: StoredSettings, action: StringName, defaults: Array[InputEvent]
) -> Array[InputEvent]:
	var taken: Array[InputEvent] = []
	for other: StringName in Schemes.of(action):
		if settings.is_rebound(other):
			taken.append_array(settings.bound(other))
	return defaults.filter(func(event: InputEvent) -> bool: return not taken.any(event.is_match))


static func _store(
	settings: StoredSettings, action: StringName, on_pad: bool, slots: Array[InputEvent]
) -> void:
	var filled: Array[InputEvent] = slots.filter(is_instance_valid)
	var others: Array[InputEvent] = controls(action, not on_pad)
	var events: Array[InputEvent] = others + filled if on_pad else filled + others
	if _are_alike(events, _defaults(action)):
		settings.unbind(action)
	else:
		settings.bind(action, events)


static func _defaults(action: StringName) -> Array[InputEvent]:
	if Schemes.declared(action):
		return Schemes.declared(action).events.duplicate()
	var events: Array[InputEvent] = []
	events.assign(ProjectSettings.get_setting("input/" + action)["events"])
	return events


static func _only(events: Array[InputEvent], on_pad: bool) -> Array[InputEvent]:
	return events.filter(func(event: InputEvent) -> bool: return is_on_pad(event) == on_pad)


static func _slot_of(control: InputEvent, action: StringName) -> int:
	return controls(action, is_on_pad(control)).find_custom(control.is_match)


static func _are_alike(one: Array[InputEvent], other: Array[InputEvent]) -> bool:
	var matches: Callable = func(index: int) -> bool: return one[index].is_match(other[index])
	return one.size() == other.size() and range(one.size()).all(matches)
