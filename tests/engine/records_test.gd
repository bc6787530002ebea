extends Trial
## The player's records outlast the game, and damage to their file.

const FILE: String = "user://records.coven"


func test_a_damaged_file_is_kept_and_the_one_before_it_is_used() -> void:
	var records: Records = Records.open()
	records.count_night()
	var nights: int = records.nights()
	records.count_night()
	check_equal(Records.open().nights(), nights + 1, "the count when opened again")

	var cut_short: PackedByteArray = FileAccess.get_file_as_bytes(FILE).slice(0, 20)
	_store(cut_short)
	var reopened: Records = Records.open()
	check_equal(reopened.nights(), nights, "the count from the file before")
	check("damaged" in reopened.notice, "the player is told")
	check_equal(FileAccess.get_file_as_bytes(FILE + ".damaged"), cut_short, "the file set aside")


func test_a_newer_versions_file_is_left_alone() -> void:
	var json: String = '{"kind": "set of records", "version": 99, "body": {}}'
	var newer: PackedByteArray = json.to_utf8_buffer().compress(FileAccess.COMPRESSION_GZIP)
	_store(newer)
	var records: Records = Records.open()
	records.count_night()
	check("newer" in records.notice, "the player is told")
	check_equal(FileAccess.get_file_as_bytes(FILE), newer, "the file")
	DirAccess.remove_absolute(FILE)


func _store(bytes: PackedByteArray) -> void:
	var file: FileAccess = FileAccess.open(FILE, FileAccess.WRITE)
	file.store_buffer(bytes)
	file.close()
