class_name MapPin
## One mark on the map, and what the map says when it is pointed at.

## In metres.
var place: Vector2
var icon: Texture2D
var words: String
## With any opacity, it is on a dark disc with this rim.
var rim: Color = Color.TRANSPARENT
var tint: Color = Color.WHITE
## In pixels, so that it leaves room for a stone in the same place.
var offset: Vector2 = Vector2.ZERO
## The wave that is written beside it, if it is above 0.
var wave: int = 0
## A bar shows it, once it is low.
var health: float = 1.0
## The number of the witch whom it follows, if it is a witch.
var witch: int = -1


func _init(its_place: Vector2, its_icon: Texture2D, its_words: String) -> void:
	place = its_place
	icon = its_icon
	words = its_words


## Whether it is the same mark, on a later chart.
func is_like(other: MapPin) -> bool:
	return other.witch == witch and (witch >= 0 or (other.icon == icon and other.place == place))
