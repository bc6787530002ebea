class_name CausewayPlayProbe
extends ScreenProbe

## A shot waits for the fade into the board.
const SECONDS_TO_POSE: float = 0.5


static func hero_of(run: CausewayRun) -> Dictionary:
	var info: CausewayHeroInfo = run.hero()
	var hero: Dictionary = plain(info)
	hero.erase("class_id")
	return hero.merged({"class": info.class_id, "xp": Vector2i(info.xp.done, info.xp.all)}, true)


static func piece_of(run: CausewayRun) -> Dictionary:
	var piece: Dictionary = plain(run.piece())
	if piece:
		piece["aura"] = word(&"CausewayPieceInfo", "AURA_", piece["aura"])
	return piece


static func dialog_of(run: CausewayRun) -> Dictionary:
	var info: CausewayDialogInfo = run.dialog()
	if info == null:
		return {}
	return {
		"kind": word(&"CausewayDialogInfo", "", info.kind),
		"portrait": info.portrait,
		"title": info.title,
		"text": info.text,
		"choices": info.choices.map(_choice),
		"cancel":
		info.choices.find_custom(func(each: CausewayChoiceInfo) -> bool: return each.backs_out),
	}


func pose() -> void:
	(game.screen as CausewayPlay).is_held = true
	await game.get_tree().create_timer(SECONDS_TO_POSE).timeout


func facts() -> Dictionary:
	var run: CausewayRun = (game.screen as CausewayPlay).run
	var card: CausewayDialogCard = part("Dialog")
	var state: Dictionary = hero_of(run)
	state["place"] = word(&"CausewayRun", "PLACE_", run.place())
	state["piece"] = piece_of(run)
	state["dialog"] = dialog_of(run) if card.visible and not card.is_deaf() else {}
	state["paused"] = (part("Pause") as Control).visible
	state["sheet"] = (part("Sheet") as Control).visible
	state["is_on_brink"] = (part("Peril") as Control).visible
	state["inspected"] = (part("Hud") as CausewayHud).asked_about
	return state


static func _choice(choice: CausewayChoiceInfo) -> Dictionary:
	var card: Dictionary = plain(choice.card)
	return card.merged({"price": choice.price, "is_allowed": choice.is_allowed})
