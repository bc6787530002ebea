extends FitTrial
## Inviting and joining, through real relays on loopback. The friends are `coven`'s bots.

const ON_LOOPBACK: String = "--listen=127.0.0.1:0"
const PATIENCE_MSEC: int = 60_000

var _bots: Array[int] = []


func finish() -> void:
	for bot: int in _bots:
		if OS.is_process_running(bot):
			OS.kill(bot)
	await super()


func test_she_invites_a_friend_removes_her_and_invites_again() -> void:
	await start(["--seed=7", ON_LOOPBACK])
	await fly(Vector2.RIGHT, 120)
	await fly(Vector2.ZERO, 0)
	check_equal(_tcp_sockets(), 0, "the sockets of solo play")
	await tap(KEY_ESCAPE)
	await _press("InviteFriends")
	await _until("the room is open", func() -> Variant: return _card().link())
	check("cargo xtask export web" in _shown("About").text or _shown("Qr"), "a link, or how to")
	var first: String = _card().link()
	_join_as_a_bot()
	await _until("a friend is beside her", func() -> Variant: return seat().has_company())
	check_equal(seat().friends()[0].name, "idle bot", "her friend's name")
	await check_fit("invitation", game.screen)
	await check_question("removing a player", _shown("Remove"))

	await _press("Back")
	await tap(KEY_ESCAPE)
	await _until(
		"they are counted in", func() -> Variant: return _shown("Sign") and _room().count() > 0
	)
	await _until(
		"the night goes on", func() -> Variant: return _room().status() == OnlineRoom.PLAYING
	)
	await tap(KEY_TAB)
	var steps: int = harness.state()["steps"]
	await _until(
		"the map stops nobody", func() -> Variant: return harness.state()["steps"] > steps + 30
	)
	await tap(KEY_TAB)
	await tap(KEY_ESCAPE)
	await _until("she has paused everyone", func() -> Variant: return _room().paused_by())
	await _press("InviteFriends")
	await _press("Lock")
	await _until("it is locked", func() -> Variant: return _room().is_locked())
	await _press("Remove")
	await answer(true)
	await _until(
		"her friend has been told", func() -> Variant: return not OS.is_process_running(_bots[0])
	)
	_join_as_a_bot()
	await _until(
		"another is kept out", func() -> Variant: return not OS.is_process_running(_bots[1])
	)
	check_equal(_bots.map(OS.get_process_exit_code), [1, 1], "how they ended")

	await _press("Leave")
	await answer(true)
	await _until("every socket is closed", func() -> Variant: return _tcp_sockets() == 0)
	await _press("InviteFriends")
	await _until(
		"another room is open", func() -> Variant: return _card().link() and _card().link() != first
	)
	check(game.nights.saved()[0].is_coven(), "the night is kept as a coven's")


func test_a_host_who_goes_to_bed_is_asked_before_she_quits_and_is_offered_the_way_back() -> void:
	await launch(["--invite", "--seed=7", ON_LOOPBACK])
	await _until("the room is open", func() -> Variant: return _card().link())
	var code: String = _room().invite().code()
	_join_as_a_bot("skilled")
	await _until("a friend is beside her", func() -> Variant: return seat().has_company())
	game.night_screen.resume()
	await _until("the party begins", func() -> Variant: return game.night_screen.night.has_begun())
	game.night_screen.night.save()
	game.cut_to(&"bedroom")
	game.ask_to_quit()
	await answer(false)
	check("playing on without you" in " ".join(Notices.pending()), "she is offered the way back")
	await _press("Continue")
	await answer(true)
	await _until("she is in the night", func() -> Variant: return game.night_screen)
	check_equal([_room().invite().code(), _room().players().size()], [code, 2], "her room")


func test_she_joins_by_a_link_and_keeps_the_night_when_the_relay_goes() -> void:
	await launch([ON_LOOPBACK])
	var relay: Hosting = Hosting.start(game.switches, "")
	var link: String = "http://%s/?join=%s" % [relay.own_address, _host_as_a_bot(relay)]
	await _press("JoinFriend")
	await reach(&"join")
	for typed: String in ["K0", "aaaa aaaa"]:
		_shown("Code").text = typed
		_shown("Address").text = relay.own_address
		await _press("Go")
		await _until("she is told", func() -> Variant: return _shown("Go"))
		check(("A code is" if typed == "K0" else "No room") in _shown("News").text, typed)

	_shown("Code").text = link
	await _press("Go")
	await answer(false)
	check_equal(game.screen.screen_name, &"join", "an unfamiliar relay is not connected to unasked")
	await _press("Go")
	await answer(true)
	await _until("she is in the night", func() -> Variant: return game.night_screen)
	await _until("the party begins", func() -> Variant: return game.night_screen.night.has_begun())
	check_equal([seat().number(), seat().night().seed()], [1, "4"], "her seat and its night")
	await _until("the way back is kept", game.covens.friends.last_room)

	relay = null
	await _until("she is alone", func() -> Variant: return _room() == null)
	check("The relay has shut down." in " ".join(Notices.pending()), "she is told why")
	check(game.night_screen.is_paused() and game.nights.saved()[0].is_coven(), "it is kept")
	check(game.covens.friends.last_room() == null, "the way back is forgotten")


func test_a_relay_that_is_named_in_the_settings_is_checked_and_used() -> void:
	await launch(["--screen=settings"])
	var row: TextRow = named("Relay")
	for typed: String in ["127.0.0.1:1", "no such thing"]:
		row.field.text = typed
		row.enter()
	check_equal(game.covens.friends.relay(), "http://127.0.0.1:1", "the relay")
	check("looks like" in " ".join(Notices.pending()), "the mistake is named")
	game.cut_to(&"bedroom")
	await _press("InviteFriends")
	var is_told: Callable = func() -> Variant:
		return "No relay answers" in " ".join(Notices.pending())
	await _until("she is told that it is dead", is_told)
	check(_room() == null and game.covens.hosting == null, "she has no room and no relay")


func _room() -> OnlineRoom:
	return OnlineRoom.of(game.night_screen.night)


func _card() -> InviteCard:
	return game.night_screen.room_keeper.invitation


func _shown(control_name: String) -> Control:
	var found: Array[Node] = game.screen.find_children(control_name, "Control", true, false)
	return found.filter(func(it: Control) -> bool: return it.is_visible_in_tree()).pop_back()


func _press(control_name: String) -> void:
	await settle()
	_shown(control_name).grab_focus()
	await tap(KEY_ENTER)


func _until(claim: String, is_so: Callable) -> void:
	var end: int = Time.get_ticks_msec() + PATIENCE_MSEC
	while not is_so.call() and Time.get_ticks_msec() < end:
		OS.delay_msec(10)
		await harness.frames(1)
	check(Time.get_ticks_msec() < end, claim)


func _join_as_a_bot(bot: String = "idle") -> void:
	var invite: Invite = _room().invite()
	_start_a_bot(["join", "--relay", invite.relay(), "--code", invite.code(), "--bot", bot])


## Gives its room's code.
func _host_as_a_bot(relay: Hosting) -> String:
	var words: Array = ["host", "--relay", relay.own_address, "--seed=4", "--bot=idle"]
	var output: FileAccess = _start_a_bot(words + ["--players=2", "--json"])
	return JSON.parse_string(output.get_line())["code"]


func _start_a_bot(arguments: PackedStringArray) -> FileAccess:
	var bot: Dictionary = OS.execute_with_pipe(OS.get_environment("COVEN"), arguments)
	_bots.append(bot["pid"])
	# A pipe that is dropped would end the program when it next wrote.
	set_meta(StringName("pipes_%d" % bot["pid"]), bot)
	return bot["stdio"]


## Those that this process has open. Only Linux can say.
func _tcp_sockets() -> int:
	if OS.get_name() != "Linux":
		return 1 if game.covens.hosting else 0
	var table: Array = []
	OS.execute("cat", ["/proc/net/tcp", "/proc/net/tcp6"], table)
	var files: DirAccess = DirAccess.open("/proc/%d/fd" % OS.get_process_id())
	var is_tcp: Callable = func(file: String) -> bool:
		var target: String = files.read_link(file)
		return target.begins_with("socket:") and " %d " % target.to_int() in table[0]
	return Array(files.get_files()).filter(is_tcp).size()
