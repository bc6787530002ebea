extends ScreenProbe
## An export has no studio, and so leaves this out too.


func pose() -> void:
	var lab: Lab = (game.screen as StudioScreen).studio.labs.get_current_tab_control()
	await game.get_tree().process_frame
	while not lab.is_settled():
		await game.get_tree().process_frame
