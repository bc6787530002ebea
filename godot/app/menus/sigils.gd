class_name Sigils
## Each species' sigil, for menus.

const BAKED: String = "res://assets/baked/sigils/%s.png"
## A mod's own species has no baked icon.
const ANY: Texture2D = preload("res://assets/baked/icons/sigil.png")

## Kept, because a texture that is only drawn would be freed before the frame is.
static var _loaded: Dictionary[String, Texture2D] = {}


static func of(species: String) -> Texture2D:
	if not species in _loaded:
		_loaded[species] = load(BAKED % species) if ResourceLoader.exists(BAKED % species) else ANY
	return _loaded[species]
