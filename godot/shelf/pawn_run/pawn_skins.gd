class_name PawnSkins
## The pawn's looks. Each is the picture `pawn_<id>` of the shelf's art.

## Translated.
const NAMES: Dictionary[String, String] = {
	"witch": "Little witch",
	"ivory": "Ivory",
	"toadstool": "Toadstool",
	"pumpkin": "Pumpkin",
	"ghost": "Ghost",
	"candle": "Candle",
	"cat": "Ginger cat",
	"frog": "Frog",
	"acorn": "Acorn",
	"mirror_ball": "Mirror ball",
	"potion": "Potion",
	"heart": "Sweetheart",
}


## The one picked, or else the first.
static func worn(progress: BoardProgress) -> String:
	return progress.skin() if progress.skin() in NAMES else NAMES.keys()[0]


static func picture_of(skin: String) -> String:
	return "pawn_" + skin
