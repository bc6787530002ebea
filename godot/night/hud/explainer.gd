class_name Explainer
extends PanelContainer
## Says what a sleeping legend wants, while she is in its circle.

const RELIC: Texture2D = preload("res://assets/baked/icons/relic.png")

@onready var _sleeper: Label = %Sleeper
@onready var _wish: Label = %Wish
@onready var _dream: TextureRect = %Dream


## Either animal may be null.
func show_circle(legend: Animal, dream: Animal, is_billed: bool) -> void:
	visible = legend != null
	if not visible:
		return
	_sleeper.text = tr("The great {legend} sleeps").format({"legend": Words.within(legend.name)})
	if dream:
		var words: String = tr(
			"It dreams of the {dream}. Post one here, or bring a relic, for a gift."
		)
		if is_billed:
			words = tr("It dreams of the {dream}. Post one here for a gift, and an easier gig.")
		_wish.text = words.format({"dream": Words.within(dream.name)})
		_dream.texture = Sigils.of(dream.id)
	else:
		_wish.text = tr("It has had its wish. A relic would wake it on your side.")
		_dream.texture = RELIC
