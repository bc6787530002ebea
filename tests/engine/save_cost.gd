extends Trial
## Prints what saving a late night costs. It is a benchmark, which the test runner leaves out.


func _ready() -> void:
	await start(["--seed=123", "--wave=28", "--set=party.speaker.health=1e9"])
	harness.hold(true)
	print("%d creatures" % harness.state()["creatures"])
	for _save: int in 15:
		print(harness.time_a_save())
	game.quit()
