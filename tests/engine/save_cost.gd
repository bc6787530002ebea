extends Trial
## Prints what saving a late night costs. It is a benchmark, which the test runner leaves out.


func _ready() -> void:
	await start(["--seed=123", "--wave=28", "--set=party.speaker.health=1e9"])
	door.hold(true)
	print("%d creatures" % door.state()["creatures"])
	for _save: int in 15:
		print(door.time_a_save())
	game.quit()
