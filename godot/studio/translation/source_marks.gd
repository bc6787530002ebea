class_name SourceMarks
## Finds the text that scripts, scenes and Rust mark for translators.

const LITERAL: String = r'"(?<text>(?:[^"\\]|\\[\s\S])*)"'
## Two halves of one literal.
const JOINT: String = r'"\s*\+\s*"'
const COMMENT: String = r"(?m)^\s*#.*$"
const CALL: String = r"\b(?:tr|tr_n|translate|translate_plural)\(\s*" + LITERAL
const PLURAL_CALL: String = (
	r"\b(?:tr_n|translate_plural)\(\s*" + LITERAL + r',\s*"(?<plural>(?:[^"\\]|\\.)*)"'
)
## The comment, and the statement under it: its first line, and those that are indented further or
## close a bracket.
const MARKED_STATEMENT: String = (
	r"(?m)^(?<indent>\t*)##? Translated\.\n" + r"(?<statement>.*\n(?:\k<indent>[\t)\]}].*\n)*)"
)
## Names, node paths and a dictionary's keys are not text.
const VALUE: String = r"(?<name>[&^$%r])?" + LITERAL + "(?<key>:)?"
## The properties that a node, or a script of ours, translates.
const TEXT_PROPERTY: String = (
	r"(?m)^(?:\w*text|title|note|deed|choices|reading|accessibility_name|accessibility_description)"
	+ r' = (?<value>[^"\n]*(?:"(?:[^"\\]|\\[\s\S])*"[^"\n]*)+)'
)
const IN_RUST: String = r"(?:\b(?:say|prose!)\(\s*|const KIND: &'static str = )" + LITERAL


static func read(path: String) -> String:
	return FileAccess.get_file_as_string(path).replace("\r", "")


static func literals(source: String) -> PackedStringArray:
	return _texts(LITERAL, source)


## What is given straight to `tr` and its kin, and each value in a statement under `# Translated.`.
static func in_script(source: String) -> PackedStringArray:
	var found: PackedStringArray = _texts(CALL, code_of(source))
	for marked: RegExMatch in _all(MARKED_STATEMENT, source):
		for value: RegExMatch in _all(VALUE, code_of(marked.get_string("statement"))):
			if not value.get_string("name") and not value.get_string("key"):
				found.append(value.get_string("text").c_unescape())
	return found


## By the form for one.
static func plurals_in_script(source: String) -> Dictionary[String, String]:
	var found: Dictionary[String, String] = {}
	for forms: RegExMatch in _all(PLURAL_CALL, code_of(source)):
		found[forms.get_string("text").c_unescape()] = forms.get_string("plural").c_unescape()
	return found


## A script without its comments, and with each literal in one piece.
static func code_of(source: String) -> String:
	return _without(JOINT, _without(COMMENT, source))


## Figures that only hold a label's place are left out. A page's name is its tab's title.
static func in_scene(source: String) -> PackedStringArray:
	var found: PackedStringArray = []
	for property: RegExMatch in _all(TEXT_PROPERTY, source):
		for text: String in literals(property.get_string("value")):
			if _all("[A-Za-z][a-z]", text):
				found.append(text)
	for tabs: RegExMatch in _all(r'name="(\w+)" type="TabContainer"', source):
		var pages: String = r'name="(?<text>[^"]+)"[^\]]* parent="(?:[^"]*/)?%s"'
		found.append_array(_texts(pages % tabs.get_string(1), source))
	return found


## What is given straight to `say` or `prose!`, and the kinds of stored files.
static func in_rust(source: String) -> PackedStringArray:
	return _texts(IN_RUST, _without(r"\\\n\s*", source.get_slice("\nmod tests {", 0)))


static func _texts(pattern: String, source: String) -> PackedStringArray:
	var found: PackedStringArray = []
	for literal: RegExMatch in _all(pattern, source):
		found.append(literal.get_string("text").c_unescape())
	return found


static func _all(pattern: String, source: String) -> Array[RegExMatch]:
	return RegEx.create_from_string(pattern).search_all(source)


static func _without(pattern: String, source: String) -> String:
	return RegEx.create_from_string(pattern).sub(source, "", true)
