class_name TranslationTemplate
## Gathers every sentence that a player can read, from scenes, scripts, config and Rust.

const FILE: String = "res://godot/app/translation/coven_rush.pot"
const HEADER: String = """# The text of Coven Rush. Written by `cargo xtask template`.
msgid ""
msgstr ""
"Project-Id-Version: Coven Rush\\n"
"MIME-Version: 1.0\\n"
"Content-Type: text/plain; charset=UTF-8\\n"
"Content-Transfer-Encoding: 8bit\\n"
"""
## Tools for whoever makes or mods the game, which stay in English.
const NOT_FOR_PLAYERS: Array[String] = [
	"res://godot/harness",
	"res://godot/app/overlay",
	"res://godot/studio",
	"res://godot/app/translation",
	"res://config/schemas",
]
## Menus make names from ids: any in the wardrobe, and the outermost keys of the others.
const NAMED_BY_ID: Dictionary[String, String] = {
	"res://config/art/witch/wardrobe.json": r'"([a-z_]+)"',
	"res://config/difficulty.json": r'(?m)^  "([a-z_]+)"',
	"res://config/spells.json": r'(?m)^  "([a-z_]+)"',
}
const KEY_NAMES: Array[Key] = [
	KEY_SPACE,
	KEY_SHIFT,
	KEY_CTRL,
	KEY_ALT,
	KEY_TAB,
	KEY_ENTER,
	KEY_ESCAPE,
	KEY_BACKSPACE,
	KEY_DELETE,
]

const LITERAL: String = r'"(?<text>(?:[^"\\]|\\[\s\S])*)"'
## A capital and then a small letter, or a word beside a space.
const PROSE: String = r"^(?:[A-Z][-']?[a-z]|.*(?:[a-z]{2}[,.:!?]? | [a-z]{2}|%d [a-z]))"
## In a script, literals on such a line are not for the player.
const PLUMBING: String = r"(?m)^.*(?:printerr|push_error|assert|\.eval|find_children)\(.*$"
const COMMENT: String = r"(?m)^\s*#.*$"
const JOINT: String = r'"\s*\+\s*"'
const IN_SCRIPT: String = r"(?<call>\btr\(\s*)?(?<name>[&^$%r])?" + LITERAL
const LIST: String = r"(?:PackedStringArray\(|Array\[String\]\(\[)?"
const IN_SCENE: String = (
	r"(?m)^(?!editor_)[\w/]+ = " + LIST + "(?<value>(?:" + LITERAL + "(?:, )?)+)"
)
## The value of one of these keys, or any that begins as a sentence does.
const IN_CONFIG: String = (
	r'(?:"(?:name|text|caption|title|lesson)":\s*|(?="[A-Z][a-z]* \w))' + LITERAL
)
const IN_RUST: String = r"(?:\bsay\(\s*|const KIND: &'static str = )" + LITERAL

## Each sentence, with the files that hold it.
var sentences: Dictionary[String, Array] = {}

var _prose: RegEx = RegEx.create_from_string(PROSE)


func _init() -> void:
	for folder: String in ["res://godot", "res://config"] + _crates():
		_gather_folder(folder)
	for key: Key in KEY_NAMES:
		_add(OS.get_keycode_string(key), "res://godot/app/input/key_layout.gd")
	for path: String in NAMED_BY_ID:
		for found: RegExMatch in _all(NAMED_BY_ID[path], _read(path)):
			_add(Names.in_english(found.get_string(1)), path)


## It names files but not lines, so that it changes only when the text does.
func as_text() -> String:
	var text: String = HEADER
	for sentence: String in sentences:
		var escaped: String = sentence.c_escape().replace("\\'", "'")
		text += '\n#: %s\nmsgid "%s"\nmsgstr ""\n' % [" ".join(sentences[sentence]), escaped]
	return text


func _crates() -> Array:
	var names: Array = Array(DirAccess.get_directories_at("res://rust"))
	var sources: Array = names.map(
		func(crate: String) -> String: return "res://rust/%s/src" % crate
	)
	return sources.filter(DirAccess.dir_exists_absolute)


func _gather_folder(folder: String) -> void:
	if folder in NOT_FOR_PLAYERS:
		return
	for file: String in DirAccess.get_files_at(folder):
		_gather_file(folder.path_join(file))
	for inner: String in DirAccess.get_directories_at(folder):
		_gather_folder(folder.path_join(inner))


func _gather_file(path: String) -> void:
	match path.get_extension():
		"gd":
			_gather_script(path)
		"tscn":
			_gather_scene(path)
		"json":
			for found: RegExMatch in _all(IN_CONFIG, _read(path)):
				_add(JSON.parse_string('"%s"' % found.get_string("text")), path)
		"rs" when path.get_file() != "tests.rs":
			var source: String = _without(r"\\\n\s*", _read(path).get_slice("\nmod tests {", 0))
			for found: RegExMatch in _all(IN_RUST, source):
				_add(found.get_string("text").c_unescape(), path)


## Tables of sentences reach `tr` by name, so whatever reads as prose is taken.
func _gather_script(path: String) -> void:
	var source: String = _without(JOINT, _without(PLUMBING, _without(COMMENT, _read(path))))
	for found: RegExMatch in _all(IN_SCRIPT, source):
		var text: String = found.get_string("text").c_unescape()
		if found.get_string("call") or (not found.get_string("name") and _prose.search(text)):
			_add(text, path)


func _gather_scene(path: String) -> void:
	for property: RegExMatch in _all(IN_SCENE, _read(path)):
		for found: RegExMatch in _all(LITERAL, property.get_string("value")):
			if _prose.search(found.get_string("text")):
				_add(found.get_string("text").c_unescape(), path)
	# A page's name is its tab's title.
	for tabs: RegExMatch in _all(r'name="(\w+)" type="TabContainer"', _read(path)):
		var pages: String = r'name="([^"]+)"[^\]]* parent="(?:[^"]*/)?%s"' % tabs.get_string(1)
		for page: RegExMatch in _all(pages, _read(path)):
			_add(page.get_string(1), path)


func _add(sentence: String, path: String) -> void:
	var files: Array = sentences.get_or_add(sentence, []) if sentence else []
	if not path.trim_prefix("res://") in files:
		files.append(path.trim_prefix("res://"))


static func _read(path: String) -> String:
	return FileAccess.get_file_as_string(path).replace("\r", "")


static func _all(pattern: String, text: String) -> Array[RegExMatch]:
	return RegEx.create_from_string(pattern).search_all(text)


static func _without(pattern: String, text: String) -> String:
	return RegEx.create_from_string(pattern).sub(text, "", true)
