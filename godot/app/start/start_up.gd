class_name StartUp
## The switches and the config that the game starts with, or why it cannot.

var switches: Switches
var content: Content
## Empty if the game can start.
var problem: String


static func players_switches() -> Switches:
	if OS.has_feature("web"):
		return Switches.from_query(str(JavaScriptBridge.eval("location.search")))
	return Switches.from_arguments(OS.get_cmdline_user_args())


func _init(asked: Switches) -> void:
	_read(asked)
	var mistakes: PackedStringArray = asked.mistakes
	# Whoever follows a link did not write it, and has no command line to mend.
	if problem and asked.is_link:
		mistakes.append(problem.get_slice("\n", 0).left(160))
		_read(Switches.from_query("dev" if asked.is_dev() else ""))
	if mistakes and not problem:
		var words: String = tr("The link has a mistake, and the game does without it: {mistakes}")
		Notices.tell(words.format({"mistakes": "; ".join(mistakes)}))
	if OS.has_feature("web") and JavaScriptBridge.eval("covenFiles.hasKeptOldTabsFiles()"):
		Notices.tell(tr("What you played in an older tab is kept in the settings, under Files."))


func _read(asked: Switches) -> void:
	switches = asked
	content = Content.read(switches)
	problem = switches.problem + content.problem() + _screen_problem()


func _screen_problem() -> String:
	if switches.first_screen() in Screens.names():
		return ""
	var names: String = ", ".join(Screens.names())
	return 'There is no screen "%s"; expected one of: %s' % [switches.first_screen(), names]
