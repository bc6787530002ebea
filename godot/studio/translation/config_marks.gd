class_name ConfigMarks
## Finds the text in a config file that its schema marks with `"prose": true`.

var sentences: PackedStringArray = []

var _definitions: Dictionary


func _init(path: String) -> void:
	var schema_path: String = path.replace("/config/", "/config/schemas/").get_basename()
	var schema: Dictionary = JSON.parse_string(SourceMarks.read(schema_path + ".schema.json"))
	_definitions = schema.get("$defs", {})
	_gather(JSON.parse_string(SourceMarks.read(path)), schema)


## A schema may also be `true` or `false`, which mark nothing.
func _gather(value: Variant, rule: Variant) -> void:
	if not rule is Dictionary:
		return
	var schema: Dictionary = rule
	if schema.get("prose", false):
		_take(value)
		return
	if "$ref" in schema:
		_gather(value, _definitions.get(str(schema["$ref"]).get_file()))
	for joint: String in ["oneOf", "anyOf", "allOf"]:
		for variant: Variant in schema.get(joint, []):
			_gather(value, variant)
	if value is Dictionary:
		var properties: Dictionary = schema.get("properties", {})
		for key: String in value:
			_gather(value[key], properties.get(key, schema.get("additionalProperties")))
	elif value is Array:
		for item: Variant in value:
			_gather(item, schema.get("items"))


func _take(value: Variant) -> void:
	if value is String:
		sentences.append(value)
	elif value is Dictionary:
		_take((value as Dictionary).values())
	elif value is Array:
		for item: Variant in value:
			_take(item)
