@tool
class_name Workshop
extends RefCounted
## The config that every lab and preview shows, with the changes that are not yet saved.

## The unsaved changes or the trouble are not what they were.
signal changed

const MSEC_BETWEEN_LOOKS: int = 250
## The revision of no sound values. Whatever holds it has yet to show the config, or must again.
const NO_REVISION: int = 0

## It lasts only while something uses it.
static var _shared: WeakRef = weakref(null)

var content: Content
var draft: Draft
## Why the last change or save was refused; empty if it was not.
var refusal: String = ""

var _looked_at_msec: int = 0


## The one that is open, or else a new one.
static func shared() -> Workshop:
	var workshop: Workshop = _shared.get_ref()
	return workshop if workshop else open(Switches.from_arguments([]))


## A new one, with any mod that the switches name. It becomes the shared one.
static func open(switches: Switches) -> Workshop:
	var workshop: Workshop = Workshop.new()
	workshop.content = Content.read(switches)
	workshop.draft = Draft.of(workshop.content)
	_shared = weakref(workshop)
	return workshop


## Goes up whenever the values change, by a knob or by a saved file. Unsound ones do not count.
func revision() -> int:
	if Time.get_ticks_msec() - _looked_at_msec >= MSEC_BETWEEN_LOOKS:
		_looked_at_msec = Time.get_ticks_msec()
		var former: String = content.problem()
		content.refresh()
		if content.problem() != former:
			_note("")
	return content.revision


func trouble() -> String:
	return refusal if refusal else content.problem()


func change(path: String, json: String) -> bool:
	return _note(draft.change(path, json))


func take_back(path: String) -> bool:
	return _note(draft.take_back(path))


func save() -> bool:
	return _note(draft.save())


func discard() -> void:
	draft.discard()
	_note("")


## A new night under these values, or null if the switches do not fit them.
func night(night_seed: String, switches: PackedStringArray = []) -> Night:
	var read: Switches = Switches.from_arguments(switches)
	return null if read.problem else Night.begin(content, read, night_seed)


func _note(cause: String) -> bool:
	refusal = cause
	changed.emit()
	return cause.is_empty()
