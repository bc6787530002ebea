extends Node
## With the `pipe` switch, passes each line of standard input to the harness.
##
## A line is a method and its arguments, as in `["frames", 2]`. Its result goes to standard error,
## which an export does not hold back, after `ANSWER`. The game quits when the input ends.

const ANSWER: String = "answer "

var _reader: Thread

@onready var _harness: Harness = get_parent()


func _ready() -> void:
	if _harness.game.switches.has_a_pipe():
		_reader = Thread.new()
		_reader.start(_read)


func _read() -> void:
	var line: String = OS.read_string_from_stdin()
	while line:
		_answer.call_deferred(line)
		line = OS.read_string_from_stdin()
	_end.call_deferred()


func _answer(line: String) -> void:
	var call_words: Array = JSON.parse_string(line)
	var method: String = call_words[0]
	var result: Variant = await _harness.callv(method, call_words.slice(1))
	printerr(ANSWER, JSON.stringify(result))


func _end() -> void:
	_reader.wait_to_finish()
	_harness.game.quit()
