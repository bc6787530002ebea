class_name ReplayFetcher
extends HTTPRequest
## Finds the recording that the `replay` switch names: a file, or in a browser, one on its site.

const NEWEST: Array[String] = ["", "last"]
## A download that brings nothing for this long has hung. A slow one may take as long as it likes.
const SECONDS_OF_PATIENCE: float = 20.0

var _bytes_seen: int = 0
var _quiet_since_msec: int = 0
var _has_hung: bool = false


func _process(_delta: float) -> void:
	var is_idle: bool = get_http_client_status() == HTTPClient.STATUS_DISCONNECTED
	if is_idle or get_downloaded_bytes() != _bytes_seen:
		_bytes_seen = get_downloaded_bytes()
		_quiet_since_msec = Time.get_ticks_msec()
	elif Time.get_ticks_msec() - _quiet_since_msec > SECONDS_OF_PATIENCE * 1000.0:
		_has_hung = true
		cancel_request()
		request_completed.emit(RESULT_TIMEOUT, 0, PackedStringArray(), PackedByteArray())


func fetch(game: Game) -> Playback:
	var named: String = game.switches.replay()
	if named in NEWEST:
		var nights: Array[PastNight] = game.recordings.list()
		if nights.is_empty():
			return Playback.refused(tr("no night has been recorded yet"))
		return game.recordings.watch(nights[0].id, game.content)
	var bytes: PackedByteArray
	if OS.has_feature("web"):
		bytes = await _download(named)
	elif FileAccess.file_exists(game.switches.replay_file()):
		bytes = Files.read(game.switches.replay_file())
	if _has_hung:
		return Playback.refused(tr("its download has stopped; reload the page to try again"))
	if bytes.is_empty():
		return Playback.refused(tr("{file} cannot be read").format({"file": named}))
	return Playback.of_file(bytes, game.content)


## The path is taken from the page's folder, so a link cannot send the game to another site.
func _download(path: String) -> PackedByteArray:
	var folder: String = JavaScriptBridge.eval("new URL('.', location.href).href")
	_quiet_since_msec = Time.get_ticks_msec()
	body_size_limit = Storage.SIZE_LIMIT
	if request(folder + path.uri_encode().replace("%2F", "/")) != OK:
		return PackedByteArray()
	var answer: Array = await request_completed
	var has_come: bool = answer[0] == RESULT_SUCCESS and answer[1] == HTTPClient.RESPONSE_OK
	return answer[3] if has_come else PackedByteArray()
