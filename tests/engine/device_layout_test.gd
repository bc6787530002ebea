extends FitTrial
## The photo mode, the wordiest pause card and the settings' request for a control fit every window.

const LONGEST_SEED: String = "18446744073709551615"


func test_the_photo_mode_and_the_wordiest_card_fit() -> void:
	var pictures: DirAccess = DirAccess.create_temp("a folder of pictures with a long name")
	Album.pretended_pictures = pictures.get_current_dir()
	await start(["--seed=" + LONGEST_SEED])
	await fly(Vector2.RIGHT, 120)
	await fly(Vector2.ZERO, 0)
	await press(JOY_BUTTON_LEFT_STICK)
	await press(JOY_BUTTON_START)
	var card: NightCard = game.screen.get_node(^"%Card")
	(card.get_node(^"%Heading") as Label).text = "You danced until dawn"
	await in_every_layout(note_misfits.bind("dawn by pad", card))
	Device.last_used = Device.Kind.TOUCH
	game.night_screen.pause()
	(card.get_node(^"%Heading") as Label).text = "You danced until dawn"
	await in_every_layout(note_misfits.bind("dawn by touch", card))
	var photo: PhotoMode = game.night_screen.photo
	await check_dialog("photo", card.get_node(^"%Photo"), func() -> Node: return photo)
	await tap(KEY_P)
	await tap(KEY_ENTER)
	check((photo.get_node(^"%Saved") as Control).visible, "a photo has been saved")
	await check_fit("photo by keys", photo)


func test_the_request_for_a_control_fits() -> void:
	await begin(["--screen=settings"])
	var listener: Listener = named("Listener")
	listener.ask(&"sigil", false)
	listener.set_process(false)
	await in_every_layout(note_misfits.bind("request", listener))
	await tap(KEY_ESCAPE)
