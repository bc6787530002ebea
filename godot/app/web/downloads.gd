class_name Downloads
extends Node
## Takes in the packs that a web export starts without. Any other export came with them all.

## A set has come whose stand-in has been drawn, so a menu should draw its pictures again.
signal missed_sprites_came

## The export lists them here, so a build asks only for its own.
const LIST: String = "res://packs.json"
const GAME_FILE: String = "user://%s.pck"
## What nothing wants yet is left until the first screen has settled.
const HEAD_START_SECONDS: float = 2.0
const SECONDS_BETWEEN_LOOKS: float = 0.1

var _content: Content
var _page: JavaScriptObject
## The ids of the sprite sets that have yet to come.
var _sets: Array[String] = []
## The shelf's games that are not ready, each with its file once that has come.
var _games: Dictionary[String, PackedByteArray] = {}
var _news: DownloadNews = DownloadNews.new(try_again)
var _seconds_until_looking: float = 0.0


func _ready() -> void:
	set_process(false)


func _process(delta: float) -> void:
	_seconds_until_looking -= delta
	if _seconds_until_looking > 0.0:
		return
	_seconds_until_looking = SECONDS_BETWEEN_LOOKS
	_take_arrivals()
	var missed: Array = Array(SpriteDownloads.missed())
	for id: String in missed:
		_page.call("want", id)
	if missed.is_empty():
		_news.end()
	elif missed.any(_has_failed):
		_news.tell_failure()
	else:
		_news.tell_progress(percent_of(""), SECONDS_BETWEEN_LOOKS)
	set_process(left() > 0)


func begin(content: Content) -> void:
	_content = content
	if not FileAccess.file_exists(LIST):
		return
	var list: String = FileAccess.get_file_as_string(LIST)
	for listing: Dictionary in JSON.parse_string(list):
		var id: String = listing["id"]
		if listing["is_game"]:
			_games[id] = PackedByteArray()
			content.expect_pack(id)
		else:
			_sets.append(id)
			SpriteDownloads.expect(id)
	_page = JavaScriptBridge.get_interface("covenPacks")
	_page.call("expect", list)
	get_tree().create_timer(HEAD_START_SECONDS).timeout.connect(_want_all)
	set_process(true)


## How a shelf game's pack stands. It is fetched next if it has not come, and opened if it has.
func pack(id: String) -> PackStatus:
	if id in _games:
		_page.call("want", id)
		_take_arrivals()
		if _games[id]:
			_open_game(id)
		elif _has_failed(id):
			_content.receive_pack(id, tr("it could not be downloaded"))
		else:
			_content.expect_pack(id)
	return _content.pack(id)


## Whether that game's pack is a download that has not been opened.
func is_awaiting(id: String) -> bool:
	return id in _games


## How much of a pack has come, or with no id, of them all.
func percent_of(id: String) -> int:
	var share: float = _page.call("share", id)
	return floori(share * 100.0)


## How many have yet to come.
func left() -> int:
	return _sets.size() + _games.values().count(PackedByteArray())


func try_again() -> void:
	_page.call("tryAgain")
	_news.end()


func _want_all() -> void:
	_page.call("wantAll")


func _has_failed(id: String) -> bool:
	return _page.call("hasFailed", id)


func _take_arrivals() -> void:
	var missed: int = SpriteDownloads.missed().size()
	var id: String = _page.call("next")
	while id:
		var buffer: JavaScriptObject = _page.call("take", id)
		var file: PackedByteArray = JavaScriptBridge.js_buffer_to_packed_byte_array(buffer)
		if id in _games:
			_games[id] = file
		else:
			_sets.erase(id)
			SpriteDownloads.receive(id, file)
		id = _page.call("next")
	if SpriteDownloads.missed().size() < missed:
		missed_sprites_came.emit()


## Not done as it comes, since the engine then reads its list of classes again, which takes a frame.
func _open_game(id: String) -> void:
	var file: FileAccess = FileAccess.open(GAME_FILE % id, FileAccess.WRITE)
	file.store_buffer(_games[id])
	file.close()
	_games.erase(id)
	var is_sound: bool = ProjectSettings.load_resource_pack(GAME_FILE % id)
	_content.receive_pack(id, "" if is_sound else tr("its download is damaged"))
