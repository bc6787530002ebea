class_name BuildLabel
extends Label
## The game's version and commit, so that a bug report can name its build.

## Written by every task that builds the game.
const COMMIT_FILE: String = "res://assets/baked/commit.json"

## Pictures of two commits are compared, so a shot leaves the commit out.
static var shows_commit: bool = true


static func name_of_build() -> String:
	var version: String = ProjectSettings.get_setting("application/config/version")
	if not shows_commit or not ResourceLoader.exists(COMMIT_FILE):
		return version
	return "%s (%s)" % [version, (load(COMMIT_FILE) as JSON).data]


func _ready() -> void:
	auto_translate_mode = Node.AUTO_TRANSLATE_MODE_DISABLED
	text = name_of_build()
