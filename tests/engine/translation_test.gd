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


func test_the_translation_marks_are_found_and_nothing_else() -> void:
	var script: String = """
# Translated.
const TABLE: Dictionary = {
	"key": "One " + "sentence.",
	&"name": [&"id", "Another"],
}
const OTHER: String = "Left alone."
func f() -> void:
	print(tr("Called"), tr_n("%d move", "%d moves", 2), "Not this one")
"""
	var marked: PackedStringArray = ["Called", "%d move", "One sentence.", "Another"]
	check_equal(SourceMarks.in_script(script), marked, "what is marked")
	check_equal(_unmarked(script), ["Left alone.", "Not this one"], "what the check finds unmarked")
	var entry: String = 'msgid "The last %d night is kept, and any that you star."\nmsgid_plural "'
	check(entry in TranslationTemplate.new().as_text(), "a plural is one entry")


func test_no_script_has_a_sentence_without_a_translation_mark() -> void:
	for path: String in TranslationTemplate.files("res://godot"):
		if path.ends_with(".gd"):
			check_equal(_unmarked(SourceMarks.read(path)), [], "what is unmarked in " + path)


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


## Literals with two words in a row, but for those that are marked and those for developers.
func _unmarked(script: String) -> Array:
	var plumbing: RegEx = RegEx.create_from_string(
		r"(?m)^.*(?:printerr|push_error|assert|\.eval|expected one of).*$"
	)
	var words: RegEx = RegEx.create_from_string("[A-Za-z]{2,}[,.:]? [a-z]{2,}")
	var marked: Array = Array(SourceMarks.in_script(script))
	marked += SourceMarks.plurals_in_script(script).values()
	var code: String = plumbing.sub(SourceMarks.code_of(script), "", true)
	return Array(SourceMarks.literals(code)).filter(
		func(text: String) -> bool: return words.search(text) != null and not text in marked
	)


## Every letter of the template becomes an accented one, except those of `{name}` and `%d`.
func _speak_pseudo() -> void:
	var letter: RegEx = RegEx.create_from_string(r"(?:\{\w+\}|%[-\d.]*[a-z%])(*SKIP)(*F)|[A-Za-z]")
	_pseudo.locale = LOCALE
	var template: TranslationTemplate = TranslationTemplate.new()
	for sentence: String in template.sentences:
		var accented: String = letter.sub(sentence, "é", true)
		if sentence in template.plurals:
			_pseudo.add_plural_message(sentence, [accented, accented])
		else:
			_pseudo.add_message(sentence, accented)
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
