class_name PlightCard
extends PanelContainer
## Says what to do about a witch who cannot play: herself, or else a friend who is knocked out.

@onready var _key: KeyCap = %PlightKey
@onready var _words: Label = %PlightWords


func show_plight(her: WitchFigures, friends: Array[WitchFigures], controller: Controller) -> void:
	var fallen: int = friends.find_custom(
		func(friend: WitchFigures) -> bool: return friend.seconds_to_revive > 0.0
	)
	if controller.is_unplugged and her.presence != WitchFigures.HERE:
		var words: String = tr("{who} is dozing. Plug her pad in, or press Start on another.")
		_say(&"", words, her)
	elif her.seconds_to_revive > 0.0:
		_say(&"rise", tr("Give up, or wait {seconds} s for a friend's letter"), her)
	elif fallen >= 0 and not her.is_knocked_out:
		_say(&"throw", tr("Revive {who} with a letter: {seconds} s"), friends[fallen])
	else:
		hide()


func _say(action: StringName, words: String, witch: WitchFigures) -> void:
	_key.show_action(action)
	_words.text = words.format({"seconds": ceili(witch.seconds_to_revive), "who": witch.name})
	show()
