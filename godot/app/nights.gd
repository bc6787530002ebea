class_name Nights
## The ways into a night, new or saved. None replaces a saved night without asking.

## What the switches or a link ask of the next night. It lasts for one.
var link: Switches

var _game: Game
var _has_opened: bool = false


## A saved night in a few words, such as "Wave 3 after 2:41".
static func summary_of(night: Night) -> String:
	var facts: Array = [night.wave(), Words.minutes(night.seconds())]
	return TranslationServer.translate("Wave %d after %s") % facts


func _init(game: Game) -> void:
	_game = game
	game.screen_changed.connect(_on_screen_changed)


## Opens what the switches ask for; or, when the files have been read again, the bedroom.
func open_first_screen() -> void:
	var first: StringName = &"bedroom" if _has_opened else link.first_screen()
	var resumes: bool = not _has_opened and link.resumes() and not link.join()
	_has_opened = true
	if (resumes or first == &"bedroom") and _go_back_to_last(resumes):
		return
	if first == &"night":
		_begin_as_linked()
	else:
		_game.cut_to(first)


## The saved nights, the last played first. A picture shows a new player's.
func saved() -> Array[SavedNight]:
	var none: Array[SavedNight] = []
	return SavedNight.all(_game.content) if _game.switches.shots().is_empty() else none


## The night that the link asks for, with this seed and these choices.
func plan(night_seed: String, choices: NightChoices) -> Night:
	return Night.begin(_game.content, link.choosing(choices), night_seed)


## The same with nothing of the link's.
func plan_her_own(night_seed: String, choices: NightChoices) -> Night:
	return Night.begin(_game.content, link.without_night().choosing(choices), night_seed)


## Await whether a new night may begin. If a saved one is in its way, she is asked.
func may_begin(night: Night, is_from_a_link: bool = false) -> bool:
	var in_the_way: SavedNight = SavedNight.in_slot_of(night, _game.content)
	if in_the_way == null or in_the_way.night.is_finished():
		return true
	var heading: String = tr("Replace your saved night?")
	if in_the_way.is_daily():
		heading = tr("Replace your saved daily night?")
	elif in_the_way.is_coven():
		heading = tr("Replace your coven's saved night?")
	elif in_the_way.is_taken_over():
		heading = tr("Replace the night that you took over?")
	var words: String = tr(
		"{night}, on seed {seed}. You can bring it back in the settings, which keep three."
	)
	words = words.format({"night": summary_of(in_the_way.night), "seed": in_the_way.night.seed()})
	if is_from_a_link:
		words = "%s\n%s" % [tr("A link invites you to a night on seed %s.") % night.seed(), words]
	return await Question.ask(_game.screen, heading, words, tr("Replace it"), tr("Keep it"))


## Begins the night of a seed at once, as the switches ask. Nobody is asked, so if a saved night is
## in its way it is not kept.
func begin_at_once(night_seed: String) -> void:
	var night: Night = Night.begin(_game.content, _game.switches, night_seed)
	if _game.switches.shots() or SavedNight.in_slot_of(night, _game.content):
		night.stop_keeping()
	_game.cut_to(&"night", NightScreen.arguments(night))


## Fades into a saved night, or its morning. If it must do without something, she chooses first.
func resume(night: SavedNight) -> void:
	if is_instance_valid(Question.current):
		return
	if night.is_coven() and not night.night.is_finished() and await _game.covens.rejoins():
		return
	var losses: String = " ".join(night.losses().slice(0, 3))
	if losses and not night.night.is_finished():
		var heading: String = tr("Go on without it?")
		if not await Question.ask(_game.screen, heading, losses, tr("Go on"), tr("Not now")):
			return
	_tell_changes(night)
	_game.open(_screen_for(night), _arguments_for(night))


## The link has had its night.
func use_up_link() -> void:
	link = link.without_night()


## In a night of her own, a page's address forgets any link, or a reload would bring it back.
func _on_screen_changed() -> void:
	if OS.has_feature("web") and _game.night_screen and _game.night_screen.night.is_kept():
		JavaScriptBridge.get_interface("covenPage").call("forgetNight")


## Goes to the last saved night if `resumes`, and in any case to a morning that she has not seen.
func _go_back_to_last(resumes: bool) -> bool:
	for night: SavedNight in saved():
		if resumes or night.night.is_finished():
			for loss: String in night.losses():
				Notices.tell(loss)
			_tell_changes(night)
			if resumes:
				link = link.without_night()
			_game.cut_to(_screen_for(night), _arguments_for(night))
			return true
	return false


func _tell_changes(night: SavedNight) -> void:
	if night.night.is_finished():
		return
	if night.has_earlier_rules:
		Notices.tell(tr("An earlier version saved this night. It goes on by the new rules."))
	Notices.tell_retired(night.retired_keys)


func _begin_as_linked() -> void:
	var night: Night = Night.begin(_game.content, link, link.seed())
	var arguments: Callable = NightScreen.arguments(night)
	if link.invites():
		night.keep_for_a_coven()
		arguments = NightScreen.arguments_to_invite(night)
	if _game.switches.shots():
		night.stop_keeping()
	if SavedNight.in_slot_of(night, _game.content) == null:
		use_up_link()
		_game.cut_to(&"night", arguments)
		return
	_game.cut_to(&"bedroom")
	if await may_begin(night, true):
		use_up_link()
		_game.open(&"night", arguments)


func _screen_for(night: SavedNight) -> StringName:
	return &"morning" if night.night.is_finished() else &"night"


func _arguments_for(saved_night: SavedNight) -> Callable:
	var night: Night = saved_night.night
	return Morning.arguments(night) if night.is_finished() else NightScreen.arguments(night)
