extends "res://godot/harness/screens/shelf/shelf_recovery.gd"


func pose() -> void:
	(part("Fault") as Label).text = "an actor stands over void"
