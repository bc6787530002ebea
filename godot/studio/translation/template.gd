class_name TranslationTemplate
## Gathers the text that is marked for translators, from scripts, scenes, config and Rust.

const FILE: String = "res://godot/app/translation/coven_rush.pot"
const HEADER: String = """# The text of Coven Rush. Written by `cargo xtask template`.
msgid ""
msgstr ""
"Project-Id-Version: Coven Rush\\n"
"MIME-Version: 1.0\\n"
"Content-Type: text/plain; charset=UTF-8\\n"
"Content-Transfer-Encoding: 8bit\\n"
"""
## Tools for whoever makes or mods the game, which stay in English, and what nobody wrote.
const NOT_FOR_PLAYERS: Array[String] = [
	"res://godot/app/overlay",
	"res://godot/harness",
	"res://godot/studio",
	"res://config/schemas",
	"res://rust/cli",
	"res://rust/target",
	"res://rust/xtask",
]
## Menus make names from its ids.
const WARDROBE: String = "res://config/art/witch/wardrobe.json"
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

## Each sentence, with the files that hold it.
var sentences: Dictionary[String, Array] = {}
## For a sentence that counts something, its form for several.
var plurals: Dictionary[String, String] = {}


## Every file whose text a player may read.
static func files(folder: String) -> PackedStringArray:
	var found: PackedStringArray = []
	if not folder in NOT_FOR_PLAYERS:
		for file: String in DirAccess.get_files_at(folder):
			found.append(folder.path_join(file))
		for inner: String in DirAccess.get_directories_at(folder):
			found.append_array(files(folder.path_join(inner)))
	return found


func _init() -> void:
	for path: String in files("res://godot") + files("res://config") + files("res://rust"):
		for sentence: String in _marked_in(path):
			_add(sentence, path)
	for key: Key in KEY_NAMES:
		_add(OS.get_keycode_string(key), "res://godot/app/input/key_layout.gd")
	for id: String in SourceMarks.literals(SourceMarks.read(WARDROBE)):
		if id.is_valid_ascii_identifier():
			_add(Names.in_english(id), WARDROBE)
	for id: String in NightChoices.all_spells() + NightChoices.all_difficulties():
		_add(Names.in_english(id), "res://godot/home/bedroom/party_plan.gd")


## It names files but not lines, so that it changes only when the text does.
func as_text() -> String:
	var text: String = HEADER
	for sentence: String in sentences:
		text += "\n#: %s\nmsgid %s\n" % [" ".join(sentences[sentence]), _quoted(sentence)]
		if sentence in plurals:
			text += 'msgid_plural %s\nmsgstr[0] ""\nmsgstr[1] ""\n' % _quoted(plurals[sentence])
		else:
			text += 'msgstr ""\n'
	return text


func _marked_in(path: String) -> PackedStringArray:
	match path.get_extension():
		"gd":
			plurals.merge(SourceMarks.plurals_in_script(SourceMarks.read(path)))
			return SourceMarks.in_script(SourceMarks.read(path))
		"tscn", "tres":
			return SourceMarks.in_scene(SourceMarks.read(path))
		"rs" when not "/tests" in path:
			return SourceMarks.in_rust(SourceMarks.read(path))
		"json" when path.begins_with("res://config"):
			return ConfigMarks.new(path).sentences
	return []


func _add(sentence: String, path: String) -> void:
	var holders: Array = sentences.get_or_add(sentence, []) if sentence else []
	if not path.trim_prefix("res://") in holders:
		holders.append(path.trim_prefix("res://"))


func _quoted(sentence: String) -> String:
	return '"%s"' % sentence.c_escape().replace("\\'", "'")
