extends Tour
## All text goes through the translation system, and is in the template.

const LOCALE: String = "eo"

var _pseudo: Translation = Translation.new()
var _locale_before: String = TranslationServer.get_locale()
var _english: RegEx = RegEx.create_from_string("[A-Za-z][a-z]{2,}")


func finish() -> void:
	TranslationServer.remove_translation(_pseudo)
	TranslationServer.set_locale(_locale_before)
	await super()


func test_the_translation_template_is_fresh() -> void:
	var stored: String = FileAccess.get_file_as_string(TranslationTemplate.FILE).replace("\r", "")
	check(stored == TranslationTemplate.new().as_text(), "`cargo xtask template` changes nothing")


func test_no_text_bypasses_translation() -> void:
	await launch([])
	_speak_pseudo()
	await visit_every_view(
		func(view: String, root: Control) -> void:
			check_equal(_untranslated(root), [], "the untranslated text of " + view)
	)
	for card: TutorialCard in TutorialCard.all().values():
		check_equal(_english.search(tr(card.words())), null, "English in " + card.title)


func test_the_translation_check_can_fail() -> void:
	await launch(["--screen=settings"])
	_speak_pseudo()
	var stray: Label = Label.new()
	stray.text = "Wave %d in" % 3
	add_child(stray)
	check(_untranslated(self).has("Wave 3 in"), "text that was filled in first is found")


## Every letter of the template becomes an accented one, except those of `{name}` and `%d`.
func _speak_pseudo() -> void:
	var letter: RegEx = RegEx.create_from_string(r"(?:\{\w+\}|%[-\d.]*[a-z%])(*SKIP)(*F)|[A-Za-z]")
	_pseudo.locale = LOCALE
	for sentence: String in TranslationTemplate.new().sentences:
		_pseudo.add_message(sentence, letter.sub(sentence, "é", true))
	TranslationServer.add_translation(_pseudo)
	TranslationServer.set_locale(LOCALE)


func _untranslated(root: Node) -> Array[String]:
	var found: Array[String] = []
	for control: Control in showing(root):
		# A panic's message and a commit's id are for a bug report, and either may read as English.
		if control.name == &"Fault" or control is BuildLabel:
			continue
		for text: String in _texts_of(control):
			if _english.search(control.atr(text)):
				found.append(text)
	return found


func _texts_of(control: Control) -> Array:
	var texts: Array = [control.tooltip_text]
	if control is LineEdit:
		texts.append((control as LineEdit).placeholder_text)
	elif control is TabBar:
		texts.append_array(
			range((control as TabBar).tab_count).map((control as TabBar).get_tab_title)
		)
	elif control is OptionButton or control is ItemList:
		texts.append_array(
			range(control.get(&"item_count")).map(Callable(control, &"get_item_text"))
		)
	elif control is Label or control is Button or control is RichTextLabel:
		texts.append(control.get(&"text"))
	return texts
