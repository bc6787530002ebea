class_name DownloadNews
## Says why the forest is drawn coarsely: how far its sprites have come, or that they cannot.

## A shorter wait is not worth a notice.
const QUIET_SECONDS: float = 2.5

var _try_again: Callable
var _seconds_waited: float = 0.0
var _progress: Notice
## Each is told once for a wait, since the player may have clicked it away.
var _has_told_progress: bool = false
var _has_told_failure: bool = false


func _init(try_again: Callable) -> void:
	_try_again = try_again


## `seconds` more have been waited. A long frame is no part of that, since it holds downloads up.
func tell_progress(percent: int, seconds: float) -> void:
	if _has_told_failure:
		end()
	_seconds_waited += seconds
	var words: String = tr("Downloading the forest's details: %d%%") % percent
	if is_instance_valid(_progress):
		Notices.reword(_progress, words)
	elif not _has_told_progress and _seconds_waited > QUIET_SECONDS:
		_has_told_progress = true
		_progress = Notices.post(words)


func tell_failure() -> void:
	if _has_told_failure:
		return
	end()
	_has_told_failure = true
	var words: String = tr("The forest's details could not be downloaded. You can play on.")
	Notices.offer(words, tr("Try again"), _try_again)


## Nothing is being waited for any more, or not as it was.
func end() -> void:
	if is_instance_valid(_progress):
		_progress.queue_free()
	if _has_told_failure:
		Notices.withdraw(_try_again)
	_seconds_waited = 0.0
	_has_told_progress = false
	_has_told_failure = false
