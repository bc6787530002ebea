class_name RollLine
extends HBoxContainer
## One hero of a roll. Its text is already translated.

@onready var _hero: StripPicture = %Hero


func show_hero(hero: String, heading: String, detail: String) -> void:
	_hero.sprite = "hero_" + hero
	(%Heading as Label).text = heading
	(%Detail as Label).text = detail


func show_figure(figure: String) -> void:
	(%Figure as Label).text = figure


func haunt() -> void:
	_hero.modulate = CausewayDiorama.GHOSTLY
