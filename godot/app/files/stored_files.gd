extends Node
## The `StoredFiles` autoload: gives saving its share of each frame, and tells the player when her
## files cannot be read or written.

## Whatever holds something of the player's that it has yet to store is in this group. Its `store`
## is called on losing focus, and before a backup, a take-over or quitting.
const KEEPERS: StringName = &"keepers"
## Saving in a browser has this share of a frame, so that it takes as long at any frame rate.
const SHARE_OF_FRAME: float = 0.125
const SECONDS_BETWEEN_RETRIES: float = 5.0

## Why the last write failed; empty once all has been written.
var failure: String = ""

var _seconds_until_retry: float = SECONDS_BETWEEN_RETRIES


func _ready() -> void:
	process_mode = Node.PROCESS_MODE_ALWAYS


func _process(delta: float) -> void:
	var until: int = Time.get_ticks_usec() + int(delta * SHARE_OF_FRAME * 1e6)
	while Storage.work() and Time.get_ticks_usec() < until:
		pass
	for trouble: String in Storage.take_troubles():
		Notices.tell(trouble)
	_follow_durability()
	_seconds_until_retry -= delta
	if failure and _seconds_until_retry <= 0.0:
		_seconds_until_retry = SECONDS_BETWEEN_RETRIES
		Storage.retry()


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_EXIT_TREE:
			Storage.finish()
		NOTIFICATION_WM_WINDOW_FOCUS_OUT, NOTIFICATION_APPLICATION_PAUSED:
			store_all()
			# A browser or a phone may give no more frames, and the screens have yet to hear of it.
			if not OS.has_feature("pc"):
				Storage.hurry()


## Warns her before she has played anything, and names the folder so that she can mend it.
func warn_if_unwritable() -> void:
	if not OS.has_feature("web") and Storage.is_writer() and not Storage.can_write():
		var words: String = tr("Nothing can be saved, since {folder} cannot be written.")
		Notices.tell(words.format({"folder": OS.get_user_data_dir()}))


## Has every keeper store what it holds.
func store_all() -> void:
	get_tree().call_group(KEEPERS, &"store")


## Whether all that has been saved would outlast a power cut.
func is_saved() -> bool:
	return Storage.durability() == Storage.SAVED


## Tells her this once it is true. If the write fails, she is told that instead.
func tell_when_saved(words: String) -> void:
	while Storage.durability() == Storage.SAVING:
		await get_tree().process_frame
	if is_saved():
		Notices.tell(words)


## Offers her one file with everything, even what could not be written.
func offer_backup() -> void:
	store_all()
	var backup: BackupFile = BackupFile.make()
	if backup.problem:
		Notices.reply(tr("The backup cannot be made: {cause}.").format({"cause": backup.problem}))
		return
	var file_name: String = "coven-rush-backup-%s.coven" % Time.get_date_string_from_system()
	if await Files.offer(file_name, backup.bytes):
		Notices.reply(tr("Your backup is made. Restore opens it on any device."))


## For when she has given up what could not be written.
func forget_failure() -> void:
	failure = ""
	Notices.withdraw(offer_backup)


func _follow_durability() -> void:
	var why: String = Storage.failure()
	if why and not failure:
		failure = why
		var words: String = tr(
			"Your progress cannot be saved: {cause}. Back it up, here or in the settings."
		)
		Notices.offer(words.format({"cause": why}), tr("Back up"), offer_backup)
	elif failure and is_saved():
		forget_failure()
		Notices.tell(tr("Saving works again, and all is saved."))
