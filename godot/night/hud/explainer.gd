class_name Explainer
extends PanelContainer
## Says what a sleeping legend wants, while she is in its circle.

const RELIC: Texture2D = preload("res://assets/baked/icons/relic.png")
const DREAMING: String = "It dreams of the {dream}. Post one here, or bring a relic, for a gift."
const CONTENT: String = "It has had its wish. A relic would wake it on your side."

@onready var _sleeper: Label = %Sleeper
@onready var _wish: Label = %Wish
@onready var _dream: TextureRect = %Dream


## `circle` is as `Night.circle` gives it.
func show_circle(circle: Dictionary) -> void:
	visible = not circle.is_empty()
	if not visible:
		return
	_sleeper.text = tr("The great {legend} sleeps").format({"legend": Words.within(circle["name"])})
	if "dream_species" in circle:
		_wish.text = tr(DREAMING).format({"dream": Words.within(circle["dream_name"])})
		_dream.texture = Sigils.of(circle["dream_species"])
	else:
		_wish.text = tr(CONTENT)
		_dream.texture = RELIC
