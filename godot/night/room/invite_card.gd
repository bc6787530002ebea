class_name InviteCard
extends Control
## How friends get into her room, and who has.

signal dismissed
signal leaving_wanted

## The QR code is drawn at a whole number of units to a module, and at most this large.
const QR_SIDE: int = 148
## Translated.
const ON_ONE_NETWORK: String = "Friends on your network need only the link, and a browser."
## Translated.
const APART: String = "Friends elsewhere need a VPN, port {port} forwarded, or a public relay."
## Translated.
const NO_SITE: String = "They join from their own game, with this address and code."
## Translated.
const TO_BUILD_A_SITE: String = "For a link that opens in a browser, run: cargo xtask export web"
## Translated.
const TO_ADD_A_SITE: String = 'For a link, put the web version in a folder "web" beside the game.'

var _covens: Covens
var _room: OnlineRoom
## What the Copy button copies.
var _link: String
## Which of her machine's addresses is shown.
var _network: int = 0

@onready var _qr: TextureRect = %Qr
@onready var _copy: Button = %Copy
@onready var _lock: Button = %Lock
@onready var _players: Control = %Players


func _ready() -> void:
	(%Back as Button).pressed.connect(dismissed.emit)
	(%Leave as Button).pressed.connect(leaving_wanted.emit)
	(%BackUp as Button).pressed.connect(StoredFiles.offer_backup)
	(%NextAddress as Button).pressed.connect(func() -> void: _network += 1)
	_copy.pressed.connect(func() -> void: Notices.tell_copied(_link))
	_lock.pressed.connect(func() -> void: _room.lock(not _room.is_locked()))
	for row: PlayerRow in _players.get_children():
		row.removal_wanted.connect(_remove)


func _process(_delta: float) -> void:
	if is_visible_in_tree() and _room:
		_refresh()


func _unhandled_input(event: InputEvent) -> void:
	if is_visible_in_tree() and event.is_action_pressed(&"ui_cancel"):
		dismissed.emit()
		get_viewport().set_input_as_handled()


func open(room: OnlineRoom, covens: Covens) -> void:
	_room = room
	_covens = covens
	_refresh()
	show()
	_copy.grab_focus()


## It is empty until the relay has opened the room.
func link() -> String:
	return _link


func _refresh() -> void:
	var players: Array[RoomPlayer] = _room.players()
	for row: PlayerRow in _players.get_children():
		var index: int = row.get_index()
		row.show_player(players[index] if index < players.size() else null, _room.is_led_here())
	_lock.text = tr("Unlock the room") if _room.is_locked() else tr("Lock the room")
	_lock.disabled = not _room.is_led_here()
	(%NextAddress as Control).visible = false
	(%BackUp as Control).visible = false
	var invite: Invite = _room.invite()
	if invite == null:
		_show_ways("", "", tr("Opening a room…"))
	elif _covens.hosts(invite):
		_show_her_own(invite, _covens.hosting)
	else:
		_show_one_elsewhere(invite)
	if is_visible_in_tree() and get_viewport().gui_get_focus_owner() == null:
		_copy.grab_focus()


func _show_her_own(invite: Invite, hosting: Hosting) -> void:
	var addresses: PackedStringArray = hosting.addresses
	var address: String = addresses[_network % addresses.size()] if addresses else ""
	var lines: PackedStringArray = [tr(ON_ONE_NETWORK if hosting.has_site else NO_SITE)]
	if address:
		invite = invite.at(address)
		lines.append(tr(APART).format({"port": address.split(":")[-1]}))
	else:
		lines = [tr("This machine is on no network, so no friend can reach it.")]
	if not hosting.has_site:
		lines.append(tr(TO_ADD_A_SITE if OS.has_feature("template") else TO_BUILD_A_SITE))
	(%NextAddress as Control).visible = addresses.size() > 1
	_show_ways(invite.link(""), invite.code(), " ".join(lines), "" if hosting.has_site else address)


func _show_one_elsewhere(invite: Invite) -> void:
	var words: String = tr("Anyone who has the link or the code can join.")
	if invite.is_on(Covens.page()):
		words += " " + tr("What you earn here is kept for this address alone.")
		(%BackUp as Control).visible = true
	_show_ways(invite.link(Covens.page()), invite.code(), words)


## With a `bare_address` there is no page for a link to open, though a friend's game can read one.
func _show_ways(new_link: String, code: String, about: String, bare_address: String = "") -> void:
	if new_link != _link:
		_link = new_link
		var image: Image = Invite.qr_code(_link)
		_qr.texture = ImageTexture.create_from_image(image) if image else null
	if _qr.texture:
		var modules: int = _qr.texture.get_width()
		_qr.custom_minimum_size = Vector2.ONE * (QR_SIDE - QR_SIDE % modules)
	_qr.visible = _link and not bare_address
	(%Link as Label).text = tr("Address: %s") % bare_address if bare_address else _link
	(%Code as Label).text = tr("Code: %s") % code if code else ""
	(%About as Label).text = about
	_copy.text = tr("Copy both") if bare_address else tr("Copy the link")
	_copy.disabled = not _link


func _remove(player: RoomPlayer) -> void:
	var words: String = tr("{name} keeps a save of the night. Lock the room to keep them out.")
	words = words.format({"name": player.name})
	if await Question.ask(self, tr("Remove this player?"), words, tr("Remove"), tr("No")):
		_room.remove(player)
