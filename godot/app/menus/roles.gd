class_name Roles
## The three ways in which animals fight, by their ids. Each opens some hearts with one blow.

const ICONS: Dictionary[String, Texture2D] = {
	"biter": preload("res://assets/baked/icons/biter.png"),
	"shooter": preload("res://assets/baked/icons/shooter.png"),
	"blaster": preload("res://assets/baked/icons/blaster.png"),
}
## Translated.
const BARE: Dictionary[String, String] = {
	"biter": "biter", "shooter": "shooter", "blaster": "blaster"
}
## Translated.
const ONE: Dictionary[String, String] = {
	"biter": "a biter", "shooter": "a shooter", "blaster": "a blaster"
}
## Translated.
const MANY: Dictionary[String, String] = {
	"biter": "biters", "shooter": "shooters", "blaster": "blasters"
}


static func bare(role: String) -> String:
	return TranslationServer.translate(BARE[role])


static func one(role: String) -> String:
	return TranslationServer.translate(ONE[role])


static func many(role: String) -> String:
	return TranslationServer.translate(MANY[role])
