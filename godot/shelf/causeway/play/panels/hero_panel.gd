class_name CausewayHeroPanel
extends PanelContainer
## The hero's face, health and figures. Pressing it asks for the character sheet.

signal pressed

const LOW_HEALTH: float = 0.3
const HEALTHY: Color = Color("2f9a55")

@onready var _health: CausewayMeter = %Health


func _process(_delta: float) -> void:
	var is_low: bool = _health.share <= LOW_HEALTH
	var alarm: Color = CausewayInks.DANGER.darkened(0.3 * (1.0 - CausewayArt.pulse()))
	_health.colour = alarm if is_low else HEALTHY


func _gui_input(event: InputEvent) -> void:
	var click: InputEventMouseButton = event as InputEventMouseButton
	if click and click.button_index == MOUSE_BUTTON_LEFT and not click.pressed:
		pressed.emit()


func show_hero(hero: CausewayHeroInfo, sheet: CausewaySheetInfo) -> void:
	(%Face as TextureRect).texture = CausewayArt.strip("portrait_" + hero.class_id)
	(%Name as Label).text = sheet.class_card.name
	(%Level as Label).text = tr("Lv %d") % hero.level
	(%Life as Label).text = "%d / %d" % [maxi(hero.hp, 0), hero.max_hp]
	_health.show_count(hero.hp, hero.max_hp)
	(%Experience as CausewayMeter).show_count(hero.xp.done, hero.xp.all)
	(%Attack as CausewayChip).show_word(str(hero.attack))
	(%Die as CausewayChip).show_word(tr("d%d") % hero.die)
	(%Gold as CausewayChip).show_word(str(hero.gold))
	(%Gifts as CausewayCardList).show_cards(sheet.boons + sheet.brands)


## Upright, the strip has no room for boons and brands.
func hide_gifts() -> void:
	(%Gifts as Control).hide()
