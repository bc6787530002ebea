class_name JoinScreen
extends Screen
## The way into a friend's night: a link or a code, and then the wait for her night to arrive.

## Cancel takes the focus from Join, and a double press must not reach it.
const MSEC_BEFORE_CANCELLING: int = 500

## The room to join at once, if it is set before the screen enters the tree.
var room: Invite

var _joining: Joining
var _knocked_at_msec: int = 0
## An address that she has typed is her own choice. One that came with a link is not.
var _is_address_a_links: bool = false

@onready var _form: Control = %Form
@onready var _name: LineEdit = %Name
@onready var _code: LineEdit = %Code
@onready var _address: LineEdit = %Address
@onready var _news: Label = %News
@onready var _go: Button = %Go
@onready var _update: Button = %Update
@onready var _back: Button = %Back


static func arguments(its_room: Invite) -> Callable:
	return func(screen: JoinScreen) -> void: screen.room = its_room


func _ready() -> void:
	var covens: Covens = game.covens
	_name.max_length = Friends.LONGEST_NAME
	_name.text = covens.friends.her_name()
	_code.text = room.link("") if room else game.nights.link.join()
	_address.text = covens.usual_relay() if covens.usual_relay() else covens.friends.last_relay()
	_is_address_a_links = game.nights.link.is_link and game.nights.link.relay()
	if _is_address_a_links:
		_address.text = game.nights.link.relay()
	_name.text_submitted.connect(_code.grab_focus.unbind(1))
	_code.text_changed.connect(_ask_for_an_address.unbind(1))
	for field: LineEdit in [_code, _address]:
		field.text_submitted.connect(_join.unbind(1))
	(%Paste as Button).pressed.connect(_paste)
	(%Paste as Button).visible = not OS.has_feature("web")
	_go.pressed.connect(_join)
	_back.pressed.connect(go_back)
	_update.pressed.connect(_take_update)
	_show_form("")
	if _code.text:
		_join.call_deferred()
		game.nights.use_up_link()


func _process(_delta: float) -> void:
	if _joining == null:
		return
	var night: Night = _joining.night()
	if night:
		_joining = null
		game.cut_to(&"night", NightScreen.arguments(night))
	elif _joining.problem():
		var failed: Joining = _joining
		game.covens.forget_room()
		_show_form(failed.problem())
		_update.visible = failed.needs_an_update() and OS.has_feature("web")
	else:
		_news.text = tr("Fetching the night…") if _joining.is_let_in() else tr("Knocking…")


## A field that is being typed in would use up the first press.
func _input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_cancel") and get_viewport().gui_get_focus_owner() is LineEdit:
		get_viewport().set_input_as_handled()
		go_back()


func go_back() -> void:
	if _joining == null:
		game.covens.forget_room()
		game.back()
	elif Time.get_ticks_msec() > _knocked_at_msec + MSEC_BEFORE_CANCELLING:
		leave()
		_show_form("")


func leave() -> void:
	game.covens.friends.rename(_name.text)
	if _joining and not game.covens.is_standing_down:
		_joining.give_up()


func _show_form(problem: String) -> void:
	_joining = null
	_news.text = problem if problem else tr("Paste your friend's link, or type the room's code.")
	_set_waiting(false)
	_ask_for_an_address()
	(_go if _code.text else _code).grab_focus()


func _set_waiting(is_waiting: bool) -> void:
	_form.visible = not is_waiting
	_go.visible = not is_waiting
	_update.hide()
	_back.text = tr("Cancel") if is_waiting else tr("Back")


## A link names its own.
func _ask_for_an_address() -> void:
	for part: Control in [_address, %AddressTitle]:
		part.visible = not Invite.is_a_link(_code.text)


func _paste() -> void:
	_code.text = DisplayServer.clipboard_get().strip_edges()
	_show_form("")


func _join() -> void:
	var invite: Invite = Invite.read(_code.text, _address.text)
	if _joining or is_instance_valid(Question.current):
		return
	if invite.problem():
		_show_form(invite.problem())
		return
	var is_a_links: bool = _is_address_a_links or Invite.is_a_link(_code.text)
	if is_a_links and not await game.covens.trusts(invite):
		return
	game.covens.friends.rename(_name.text)
	var choices: NightChoices = game.profile.choices(game.switches)
	_joining = Joining.begin(
		invite, game.covens.friends, game.content, choices, game.profile.outfit_json()
	)
	_knocked_at_msec = Time.get_ticks_msec()
	_set_waiting(true)
	_back.grab_focus()


func _take_update() -> void:
	var query: String = Invite.read(_code.text, _address.text).link(Covens.page()).get_slice("?", 1)
	var page: JavaScriptObject = JavaScriptBridge.get_interface("covenPage")
	page.call("setRoom", query)
	page.call("update")
