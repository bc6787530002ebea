class_name CausewayInks
## The colours that mean something, on the board and beside it.

const DARK: Color = Color("16121e")
const PLAIN: Color = Color("faf5eb")
const QUIET: Color = Color("b3a8d6")
const GOOD: Color = Color("86f0a0")
const BAD: Color = Color("ff7a78")
const DANGER: Color = Color("ff3448")
const GOLD: Color = Color("ffd65c")
const POISON: Color = Color("b4e83c")
const MAGIC: Color = Color("c79bff")
const HERO: Color = Color("5fd8ff")
const CURSE: Color = Color("e254ff")
const CURSE_FOR_THE_COLOUR_BLIND: Color = Color("3d9bff")
## It tints the falling stone.
const STONE: Color = Color(0.55, 1.08, 0.96)
const DUST: Color = Color("d8cdb8")

const TONES: Dictionary[int, Color] = {
	CausewayLineInfo.PLAIN: PLAIN,
	CausewayLineInfo.GOOD: GOOD,
	CausewayLineInfo.BAD: BAD,
	CausewayLineInfo.TALE: GOLD
}
## By a boon's tier. A card that has none comes first.
const TIERS: Array[Color] = [PLAIN, GOOD, HERO, GOLD]
