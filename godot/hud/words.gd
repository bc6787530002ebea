class_name Words
## Wording that several screens share.


static func minutes(seconds: float) -> String:
	return "%d:%02d" % [floori(seconds / 60.0), int(seconds) % 60]
