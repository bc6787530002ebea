class_name Covens
extends Node
## The ways into a room: inviting friends to a night, and finding a friend's.

## The web export that a desktop serves: beside the game, or where a checkout's tasks write it.
const SITE: String = "web"
const CHECKOUTS_SITE: String = "res://out/web"

var friends: Friends
## Her own machine's relay, from her first invitation until its last room has closed.
var hosting: Hosting
## Whether another copy of the game is taking over, and will want her seats.
var is_standing_down: bool = false
## A room that she has been in, where friends may still be playing.
var way_back: Invite

@onready var _game: Game = get_parent()


## The address of the page that the game runs in. Off the web it is empty.
static func page() -> String:
	if not OS.has_feature("web"):
		return ""
	return str(JavaScriptBridge.eval("location.origin + location.pathname"))


static func can_run_a_relay() -> bool:
	return OS.has_feature("pc")


func _process(_delta: float) -> void:
	if hosting and hosting.is_idle() and _game.open_room() == null:
		if way_back and hosts(way_back):
			_forget_the_way_back()
		hosting = null


## Reads what she keeps, and offers the room that a crash has taken her out of.
func begin() -> void:
	is_standing_down = false
	friends = Friends.open()
	var room: Invite = friends.last_room()
	if room and not _game.nights.link.join():
		offer_the_way_back(room, tr("You were playing with friends when the game last closed."))
		friends.forget_room()


func offer_the_way_back(room: Invite, words: String) -> void:
	way_back = room
	Notices.offer(words, tr("Join them again"), _go_back_in)


## Await whether she has gone back to her friends, in place of playing her own copy of their night.
func rejoins() -> bool:
	if way_back == null:
		return false
	var words: String = tr("They may still be playing. If you play on alone, your nights part.")
	var heading: String = tr("Join your friends again?")
	if not await Question.ask(_game.screen, heading, words, tr("Join them"), tr("Play alone")):
		_forget_the_way_back()
		return false
	_go_back_in()
	return true


## The one that a code is looked for on, and a room is opened on. Empty if there is none.
func usual_relay() -> String:
	for relay: String in [_relay_typed(), friends.relay()]:
		if relay:
			return relay
	return page()


## Opens a room for `night`. It gives why it cannot, or nothing.
func invite_to(night: Night) -> String:
	var relay: String = usual_relay()
	if not relay and not can_run_a_relay():
		return tr("To invite friends from here, name a relay in the settings.")
	if not relay:
		hosting = hosting if hosting else Hosting.start(_game.switches, _site())
		if hosting.problem:
			return tr("Friends cannot be invited: {cause}.").format({"cause": hosting.problem})
		relay = hosting.own_address
	return OnlineRoom.open(night, relay, friends)


## Whether that room is on her own machine's relay.
func hosts(invite: Invite) -> bool:
	return hosting != null and invite.is_on(hosting.own_address)


## Await whether she will connect to the relay that a link names. A relay learns her address.
func trusts(invite: Invite) -> bool:
	if friends.knows_relay_of(invite) or invite.is_on(page()) or hosts(invite):
		return true
	var words: String = tr(
		"This link leads to a relay at {relay}, where you have not played before."
	)
	words = words.format({"relay": invite.relay()})
	return await Question.ask(_game.screen, tr("Connect to it?"), words, tr("Connect"), tr("No"))


## She has been let into a room, to which a reload or a crash will now bring her back.
func enter(room: OnlineRoom) -> void:
	_forget_the_way_back()
	if not hosts(room.invite()):
		room.remember_in(friends)
	_set_pages_room(room.invite().link(page()).get_slice("?", 1))


## Gives up her seats, unless another copy is about to ask for them.
func leave(room: OnlineRoom, night: Night) -> void:
	if is_standing_down and friends.last_room():
		room.hang_up()
		return
	if room.status() != OnlineRoom.ENDED and _has_friends(room) and not night.is_finished():
		offer_the_way_back(room.invite(), tr("Your friends are playing on without you."))
	room.leave()
	forget_room()


## Await whether the game may close, which would end any friends' night on her relay.
func may_quit(room: OnlineRoom) -> bool:
	if hosting == null or hosting.is_idle() or (room and not _has_friends(room)):
		return true
	var words: String = tr("Your friends play together through your game. Each keeps the night.")
	return await Question.ask(_game, tr("Quit, and part them?"), words, tr("Quit"), tr("Stay"))


func forget_room() -> void:
	friends.forget_room()
	_set_pages_room("")


## A browser keeps her files apart for each address, and a friend's may be gone tomorrow.
func offer_a_guest_her_files(invite: Invite) -> void:
	if invite.is_on(page()):
		var words: String = tr("What you earn here is kept for this address alone.")
		Notices.offer(words, tr("Back up"), StoredFiles.offer_backup)


func _has_friends(room: OnlineRoom) -> bool:
	return room.players().any(func(player: RoomPlayer) -> bool: return not player.is_own)


## A command line's lasts, since it is her own choice. A link's is for its one room.
func _relay_typed() -> String:
	return "" if _game.switches.is_link else _game.switches.relay()


func _forget_the_way_back() -> void:
	way_back = null
	Notices.withdraw(_go_back_in)


func _go_back_in() -> void:
	if way_back:
		_game.open(&"join", JoinScreen.arguments(way_back))


func _set_pages_room(query: String) -> void:
	if OS.has_feature("web"):
		JavaScriptBridge.get_interface("covenPage").call("setRoom", query)


func _site() -> String:
	if not OS.has_feature("template"):
		return ProjectSettings.globalize_path(CHECKOUTS_SITE)
	var folder: String = OS.get_executable_path().get_base_dir()
	return folder.path_join("../../.." if OS.has_feature("macos") else ".").path_join(SITE)
